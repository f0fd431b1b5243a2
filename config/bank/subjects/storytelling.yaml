# Subjects of conversation: kinds of event and judgement in a told story. Model-written.
mans_character:
  words: era um homem muito, era um senhor muito, feitio dele, ele era uma pessoa
  say: ["Ele era um homem muito calado, muito direito.", "Tinha lá o feitio dele, fervia em pouca água.", "Ele era um cara brincalhão, né, muito dado."]
  remarks: ["Cada homem tem a sua maneira de ser.", "O feitio de um homem fica na memória."]
  past: ["Em que ocasiões se notava mais esse feitio dele?", "Como era lidar com um homem assim?", "Que história mostra bem a maneira de ser dele?"]
  present: ["Em que ocasiões se nota mais esse feitio dele?", "Como é lidar com um homem assim?"]
womans_character:
  words: era uma mulher muito, era uma senhora muito, feitio dela, ela era uma pessoa
  say: ["Ela era uma mulher muito despachada, sem papas na língua.", "Tinha um feitio, ela, sempre a rir.", "Ela era muito brava, sabe, muito exigente."]
  remarks: ["Cada mulher tem a sua maneira de ser.", "O feitio de uma mulher fica na memória."]
  past: ["Em que ocasiões se notava mais esse feitio dela?", "Como era conviver com uma mulher assim?", "Que história mostra bem a maneira de ser dela?"]
  present: ["Em que ocasiões se nota mais esse feitio dela?", "Como é conviver com uma mulher assim?"]
was_taught:
  event: true
  words: quem me ensinou, que me ensinou, aprendi com ele, aprendi com ela
  say: ["Foi ele que me ensinou tudo, com muita paciência.", "Aprendi com uma vizinha, ela pegava-me na mão.", "Quem me ensinou foi um senhor de lá, né."]
  remarks: ["Quem nos ensina deixa sempre marca.", "Faz diferença ter alguém que ensine."]
  past: ["O que lhe custou mais a aprender com essa pessoa?", "Como fazia quem lhe ensinou, quando alguma coisa saía mal?", "Chegou a passar a alguém o que lhe ensinaram?"]
  present: ["O que lhe custa mais a aprender com essa pessoa?", "Quem lhe ensina tem paciência?"]
long_journey:
  event: true
  words: dias de viagem, horas de viagem, horas de caminho, viagem demorava
  say: ["Eram dois dias de viagem para lá chegar.", "Saía-se de madrugada e só se chegava à noite.", "Levava umas seis horas pra chegar, né."]
  remarks: ["Ainda é um bom bocado de caminho.", "Tanto tempo de caminho cansa qualquer um."]
  past: ["Como se passava o tempo durante a viagem?", "O que se levava para um caminho tão comprido?", "Qual era a pior parte do caminho?"]
  present: ["Como se passa o tempo durante a viagem?", "Qual é a pior parte do caminho?"]
done_by_hand:
  event: true
  words: tudo à mão, tudo a braço, tudo manual, à força de braço, tudo na mão
  say: ["Aquilo era tudo feito à mão, não havia máquinas.", "Era à força de braço, um por um.", "Era tudo manual, né, tudo no braço."]
  remarks: ["À mão, tudo leva o seu tempo.", "Trabalho feito à mão pede jeito e paciência."]
  past: ["Qual era a parte mais custosa de fazer à mão?", "Como ficavam as mãos ao fim do dia?", "Acha que feito à mão ficava melhor?"]
  present: ["Qual é a parte mais custosa de fazer à mão?", "Acha que feito à mão fica melhor?"]
improvised:
  event: true
  words: improvisar, improvisava, improvisámos, improvisado, desenrascava, desenrascámos
  say: ["Não havia, a gente desenrascava-se com um arame.", "Fazia-se com o que havia, uma lata servia.", "A gente improvisava, dava um jeito."]
  remarks: ["A necessidade aguça o engenho.", "Saber desenrascar-se também é uma arte."]
  past: ["E assim improvisado, que tal resultava?", "Quem tinha mais jeito para esses desenrascanços?", "Que mais se arranjava com o que havia?"]
  present: ["E assim improvisado, que tal resulta?", "De onde lhe vem esse jeito para desenrascar?"]
words_that_stuck:
  event: true
  words: nunca mais esqueci + disse, essas palavras + ficaram, aquela frase
  say: ["Disse-me uma coisa que nunca mais esqueci.", "Aquelas palavras ficaram-me cá dentro.", "Ela falou aquilo e me marcou, sabe."]
  remarks: ["Há palavras que ficam para a vida.", "Às vezes basta uma frase para marcar alguém."]
  past: ["Porque acha que essas palavras lhe ficaram tanto?", "O que sentiu ao ouvir essas palavras?", "Chegou a repetir essas palavras a alguém?"]
big_decision:
  event: true
  words: tomei a decisão, tomar uma decisão, tomámos a decisão, decidi-me
  say: ["Pensei, pensei, e um dia tomei a decisão.", "Disse para mim, é agora ou nunca.", "Aí eu resolvi que ia mudar tudo."]
  remarks: ["Há decisões que mudam o rumo da vida.", "Decidir nem sempre é fácil."]
  past: ["O que pesou mais nessa decisão?", "Como reagiram os seus a essa decisão?", "Hoje voltava a decidir da mesma maneira?"]
  present: ["O que pesa mais nessa decisão?", "Já falou dessa decisão com alguém?"]
was_invited:
  event: true
  words: convidaram-me, convidou-me, me convidou, me convidaram, recebi um convite
  say: ["Um dia convidaram-me para ir para lá.", "Veio perguntar se eu queria entrar com eles.", "Aí ele me chamou pra participar, né."]
  remarks: ["Um convite é sinal de que se lembram de nós.", "Às vezes um convite abre caminho."]
  past: ["O que pensou quando lhe fizeram esse convite?", "Porque acha que se lembraram de si para o convite?", "No que veio a dar esse convite?"]
  present: ["O que achou desse convite?", "Já contava com esse convite?"]
started_again:
  event: true
  words: começar do zero, começar de novo, recomeçar, recomecei, tudo do princípio
  say: ["Tivemos de começar tudo outra vez, do zero.", "Voltei ao princípio, que remédio.", "Aí foi recomeçar tudo de novo, né."]
  remarks: ["Recomeçar pede muita força.", "Não é fácil voltar ao princípio."]
  past: ["Onde foi buscar ânimo para recomeçar?", "Quem deu uma mão nesse recomeço?", "O que foi diferente da segunda vez?"]
surprise:
  event: true
  words: foi uma surpresa, de surpresa, não estava nada à espera, qual não é o meu espanto
  say: ["Eu não estava nada à espera, foi uma surpresa.", "Fiquei de boca aberta, nem queria acreditar.", "Nossa, me pegou de surpresa aquilo."]
  remarks: ["Há coisas que nos apanham mesmo de surpresa.", "Quando menos se espera é que acontece."]
  past: ["O que fez logo a seguir, passada a surpresa?", "A quem contou primeiro essa surpresa?", "Não tinha desconfiado de nada?"]
  present: ["O que fez logo a seguir, passada a surpresa?", "Não tinha desconfiado de nada?"]
new_and_nervous:
  event: true
  words: primeiro dia + tremer, primeira vez + nervos, primeiro dia + nervos, primeira vez + tremia
  say: ["No primeiro dia eu tremia, não sabia nada.", "Nunca tinha feito aquilo, ia numa pilha de nervos.", "No começo dava um frio na barriga."]
  remarks: ["Ao princípio, os nervos apertam a toda a gente.", "Ninguém nasce ensinado."]
  past: ["O que ajudou a passar esses nervos do princípio?", "Quando começou a sentir mais confiança?", "Alguém lhe deu a mão nesse começo?"]
disliked_it:
  event: true
  words: detestava, não gostava nada daquilo, odiava, de má vontade
  say: ["Eu não gostava nada daquilo, ia por obrigação.", "Detestava fazer aquele serviço.", "Eu odiava, achava muito chato."]
  remarks: ["Sem gosto, tudo custa o dobro.", "Ninguém consegue gostar de tudo."]
  past: ["O que é que lhe desagradava mais nisso?", "Arranjava maneira de escapar ao que não gostava?", "O que preferia fazer em vez disso?"]
  present: ["O que é que lhe desagrada mais nisso?", "O que prefere fazer em vez disso?"]
loved_doing_it:
  event: true
  words: adorava aquilo, gostava tanto daquilo, era a minha paixão, era a minha perdição
  say: ["Eu adorava aquilo, nem dava pelas horas.", "Ai, o que eu gostava de fazer aquilo.", "Eu amava, era uma delícia, sabe."]
  remarks: ["Quando se gosta, nem se dá pelo tempo.", "Nota-se o gosto com que fala disso."]
  past: ["Qual era a parte que lhe dava mais gosto?", "Como lhe nasceu esse gosto?", "Com quem partilhava esse gosto?"]
  present: ["Qual é a parte que lhe dá mais gosto?", "Como lhe nasceu esse gosto?"]
never_learnt:
  event: true
  words: nunca aprendi, nunca tive jeito, nunca atinei, não cheguei a aprender
  say: ["Isso nunca aprendi, não tinha jeito.", "Bem tentaram, mas nunca atinei com aquilo.", "Nunca consegui aprender, não levo jeito."]
  remarks: ["Ninguém aprende tudo nesta vida.", "Cada um tem jeito para as suas coisas."]
  past: ["Fez-lhe falta alguma vez não ter aprendido?", "E para que é que tinha mais jeito?", "Gostava de ter aprendido?"]
  present: ["Faz-lhe falta não ter aprendido?", "E para que é que tem mais jeito?"]
none_back_then:
  event: true
  words: não havia nada disso, não havia cá disso, não tinha nada disso, nem se sabia o que era
  say: ["Naquele tempo não havia nada disso.", "Nem se sabia o que isso era, isso veio depois.", "Na época não existia essas coisas, né."]
  remarks: ["Vivia-se sem muita coisa que hoje é vulgar.", "Muita coisa só apareceu mais tarde."]
  past: ["Como é que as pessoas se arranjavam, não havendo?", "Sentia-se a falta, ou nem se pensava nisso?", "Do que apareceu depois, o que fez mais diferença?"]
all_gone_now:
  event: true
  words: já não existe, já acabou tudo, não existe mais, desapareceu tudo
  say: ["Hoje já não existe nada daquilo.", "Acabou tudo, deitaram abaixo.", "Hoje não tem mais, sumiu tudo."]
  remarks: ["Muita coisa desapareceu no espaço de uma vida.", "O que acabou fica na memória de quem viu."]
  past: ["Do que desapareceu, o que lhe faz mais falta?", "Porque acha que isso foi acabando?", "Como era, antes de acabar?"]
  present: ["Do que desapareceu, o que lhe faz mais falta?", "Como era, antes de acabar?"]
still_does_it:
  event: true
  words: ainda hoje faço, até hoje faço, ficou-me o hábito, ficou-me o costume
  say: ["Ainda hoje faço assim, ficou-me o hábito.", "Nunca deixei, continuo a fazer na mesma.", "Até hoje eu faço desse jeito."]
  remarks: ["Há costumes que nos acompanham a vida toda.", "O que se ganha por hábito não se perde."]
  past: ["O que lhe faz manter esse costume até hoje?", "Alguém lhe apanhou esse costume?", "Como começou esse costume?"]
  present: ["O que lhe faz manter esse costume até hoje?", "Alguém lhe apanhou esse costume?"]
all_took_part:
  event: true
  words: toda a gente participava, todo mundo participava, ia toda a gente, ninguém ficava de fora
  say: ["Ia toda a gente, novos e velhos.", "Ninguém ficava de fora, entravam todos.", "Todo mundo participava, juntava todo mundo."]
  remarks: ["Com toda a gente junta, é outra coisa.", "Fazer as coisas em conjunto une as pessoas."]
  past: ["Como era o ambiente, com toda a gente junta?", "No meio de tanta gente, o que lhe calhava fazer?", "Quem é que puxava pelos outros?"]
  present: ["Como é o ambiente, com toda a gente junta?", "Quem é que puxa pelos outros?"]
not_allowed:
  event: true
  words: era proibido, era proibida, não era permitido, proibiram
  say: ["Isso era proibido, não se podia.", "Não deixavam, ai de quem fosse apanhado.", "Não podia, né, não era permitido."]
  remarks: ["Havia proibições para muita coisa.", "Nem sempre se explicava porque não se podia."]
  past: ["Havia quem arriscasse, apesar da proibição?", "O que achava dessa proibição, na altura?", "O que acontecia a quem desobedecia?"]
  present: ["O que acha dessa proibição?", "Explicaram-lhe porque não se pode?"]
stood_up:
  event: true
  words: fiz-lhe frente, bati o pé, não me calei, disse-lhe na cara, enfrentei
  say: ["Eu não me calei, disse-lhe tudo na cara.", "Bati o pé, a mim não me fala assim.", "Aí eu enfrentei ele, falei um monte."]
  remarks: ["Fazer frente a alguém pede coragem.", "Há alturas em que não dá para calar."]
  past: ["Como ficaram as coisas depois de fazer frente?", "Onde foi buscar coragem para não se calar?", "Alguém se pôs do seu lado?"]
work_dispute:
  event: true
  words: desentendi-me + chefe, desentendimento + trabalho, discussão + serviço, discuti + encarregado
  say: ["Tive um desentendimento lá no serviço.", "O chefe queria de uma maneira e eu de outra.", "Deu um atrito lá com a diretoria."]
  remarks: ["No trabalho nem todos pensam da mesma maneira.", "Um desentendimento no trabalho mói."]
  past: ["Como ficou o ambiente no trabalho depois desse desentendimento?", "O que diziam os colegas dessa discórdia?", "Chegaram a entender-se mais tarde?"]
led_a_group:
  event: true
  words: fiquei à frente, a meu cargo, eu coordenava, eu dirigia o, eu é que organizava
  say: ["Era eu que estava à frente daquilo tudo.", "Tinha vinte pessoas a meu cargo.", "Eu coordenava o projeto, montei a equipe."]
  remarks: ["Estar à frente é uma grande responsabilidade.", "Orientar pessoas tem muito que se lhe diga."]
  past: ["O que era mais difícil em estar à frente?", "Como fazia para pôr todos a puxar para o mesmo lado?", "O que lhe deu mais satisfação enquanto esteve à frente?"]
  present: ["O que é mais difícil em estar à frente?", "Como faz para pôr todos de acordo?"]
how_it_is_made:
  words: faz-se assim, fazia-se assim, primeiro põe-se, depois deixa-se
  say: ["Primeiro põe-se de molho, depois deixa-se secar.", "Corta-se, dobra-se e depois aperta-se bem.", "Aí você pega, mistura e deixa descansar."]
  remarks: ["Cada passo tem o seu preceito.", "Vê-se que sabe bem como se faz."]
  past: ["Qual desses passos pedia mais cuidado?", "Como se sabia que tinha ficado bem feito?", "Com quem aprendeu a fazer dessa maneira?"]
  present: ["Qual desses passos pede mais cuidado?", "Como se sabe que ficou bem feito?", "Com quem aprendeu a fazer dessa maneira?"]
orders_and_deliveries:
  words: encomendas, encomendavam, por encomenda, fazer as entregas
  say: ["Encomendavam e a gente ia entregar.", "Vinham pedidos de todo o lado.", "O pessoal fazia o pedido e eu entregava."]
  remarks: ["Com encomendas, há sempre prazos a cumprir.", "Entregar a tempo é ponto de honra."]
  past: ["Como se fazia para ter as encomendas entregues a tempo?", "Que encomenda deu mais que fazer?", "Em que altura havia mais encomendas?"]
  present: ["Como se faz para entregar as encomendas a tempo?", "Em que altura há mais encomendas?"]
place_has_grown:
  event: true
  words: agora é só prédios, era tudo campos, era tudo mato, aquilo cresceu
  say: ["Aquilo era tudo campos e agora é só prédios.", "Eram meia dúzia de casas, cresceu muito.", "Era tudo mato, hoje virou cidade."]
  remarks: ["Há sítios que crescem até mal se conhecerem.", "Viu esse sítio mudar muito."]
  past: ["O que se ganhou e perdeu com esse crescimento?", "O que fez esse sítio crescer tanto?", "Ficou alguma coisa de como o sítio era dantes?"]
  present: ["Gostava mais do sítio antes ou depois de crescer?", "O que fez esse sítio crescer tanto?"]
busy_time:
  event: true
  words: mãos a medir, uma correria, uma roda-viva, uma lufa-lufa
  say: ["Não tínhamos mãos a medir, era uma correria.", "Andava numa roda-viva, nem tempo para comer.", "Era muito corrido, tudo ao mesmo tempo."]
  remarks: ["Há alturas em que o dia não chega.", "É muita coisa para dar conta."]
  past: ["Como fazia para dar conta de tanta coisa?", "No meio dessa correria, quando é que descansava?", "Quem lhe valia nessa correria?"]
  present: ["Como faz para dar conta de tanta coisa?", "No meio dessa correria, quando é que descansa?"]
long_wait:
  event: true
  words: meses à espera, anos à espera, horas à espera, fartei-me de esperar
  say: ["Estive meses à espera e nunca mais vinha.", "Esperámos, esperámos, aquilo demorou tanto.", "Fiquei um tempão esperando, né."]
  remarks: ["A quem espera, o tempo parece o dobro.", "Esperar tanto pede muita paciência."]
  past: ["O que ajudou a aguentar essa espera?", "Em que pensava durante essa espera?", "Como é que acabou essa espera?"]
  present: ["O que ajuda a aguentar essa espera?", "Como vai passando o tempo enquanto espera?"]
gives_a_date:
  words: isso foi em mil novecentos, foi no ano de
  say: ["Isso foi em sessenta e dois, sessenta e três.", "Foi no ano de cinquenta e oito, em março.", "Isso lá pelos anos setenta, né."]
  remarks: ["Já lá vão uns bons anos.", "Há datas que servem de marco."]
  past: ["Como era a sua vida por esses anos?", "Que mais lhe ficou desses anos?", "Onde vivia por esses anos?"]
gives_age_then:
  words: tinha eu uns, eu devia ter uns, teria eu uns
  say: ["Tinha eu uns doze, treze anos.", "Ia nos meus trinta quando isso foi.", "Eu devia ter uns vinte anos na época."]
  remarks: ["Cada idade vê as coisas à sua maneira.", "Ainda tinha muita vida pela frente."]
  past: ["Como era a sua vida com essa idade?", "Com essa idade, o que mais queria?", "Quem lhe fazia mais companhia nessa idade?"]
cannot_recall:
  event: true
  words: já não sei ao certo, não sei precisar, já não me lembro bem, não lembro direito
  say: ["Isso já não me lembro bem como foi.", "Não sei precisar, já foi há tanto tempo.", "Ah, isso eu não lembro direito."]
  remarks: ["Não faz mal, o pormenor é o menos.", "É natural que um pormenor escape."]
  past: ["Pormenores à parte, o que lhe ficou desse tempo?", "Quer contar a parte que tem mais presente?", "Deixando o pormenor, como continua a história?"]
  present: ["Quer contar a parte que tem mais presente?", "Deixando o pormenor, como continua a história?"]
stayed_with_kin:
  event: true
  words: fiquei em casa de uma tia, fiquei em casa de um tio, fiquei na casa da minha, fiquei em casa de uns primos
  say: ["Fiquei uns meses em casa de uma tia.", "Dormia em casa de uns primos enquanto lá estive.", "Fui ficar na casa do meu irmão, né."]
  remarks: ["Vale muito ter família que abra a porta.", "Cada casa de família tem os seus costumes."]
  past: ["Como era o dia a dia nessa casa de família?", "O que era diferente da sua própria casa?", "Como ajudava nessa casa, enquanto lá esteve?"]
will_carry_on:
  event: true
  words: enquanto puder, hei de continuar, quero continuar, não penso parar
  say: ["Enquanto puder, hei de continuar.", "Não penso parar, ainda tenho muito para fazer.", "Eu pretendo seguir fazendo, né."]
  remarks: ["Essa vontade de continuar vale muito.", "Ter um propósito dá alento aos dias."]
  present: ["O que lhe dá mais vontade de continuar?", "O que gostava ainda de fazer, daqui para a frente?"]
  future: ["O que lhe dá mais vontade de continuar?", "O que gostava ainda de fazer, daqui para a frente?"]
taught_others:
  event: true
  words: fui eu que ensinei, ensinei muita gente, aprenderam comigo, aprendeu comigo
  say: ["Fui eu que lhe ensinei, aprendeu comigo.", "Ensinei muita gente a fazer aquilo.", "O que eu sabia eu passava pros outros."]
  remarks: ["O que se ensina fica nos outros.", "Ensinar pede paciência."]
  past: ["Por onde começava, quando ensinava alguém?", "O que lhe dava mais gosto ao ensinar?", "O que era mais difícil de ensinar?"]
  present: ["Por onde começa, quando ensina alguém?", "O que lhe dá mais gosto ao ensinar?"]
turned_it_down:
  event: true
  words: recusei, não aceitei, não quis aceitar
  say: ["Ofereceram-me, mas eu não aceitei.", "Podia ter ido e disse que não.", "Fizeram a proposta e eu recusei."]
  remarks: ["Dizer que não também é escolher.", "Nem todas as propostas nos servem."]
  past: ["O que pesou mais para dizer que não?", "Como reagiram à sua recusa?", "Alguma vez pensou como seria, se tivesse aceitado?"]
by_chance:
  event: true
  words: foi por acaso, mero acaso, por coincidência, foi um acaso
  say: ["Aquilo foi por acaso, ia eu a passar.", "Calhou, veja lá a coincidência.", "Foi meio sem querer que aconteceu."]
  remarks: ["Muita coisa na vida começa por acaso.", "O acaso tem destas coisas."]
  past: ["No que veio a dar esse acaso?", "Acha que foi só acaso, ou tinha de ser?", "Como teria sido sem esse acaso?"]
did_it_secretly:
  event: true
  words: às escondidas, à socapa, sem ninguém saber, pela calada
  say: ["Fazia aquilo às escondidas, ninguém sabia.", "Ia à socapa quando estavam a dormir.", "A gente fazia escondido, né."]
  remarks: ["Às escondidas, todo o cuidado é pouco.", "Guardar um segredo dá o seu trabalho."]
  past: ["Alguém chegou a descobrir esse segredo?", "O que acontecia se descobrissem?", "Quem mais estava dentro do segredo?"]
  present: ["Alguém desconfia desse segredo?", "Porque é que tem de ser às escondidas?"]
made_a_blunder:
  event: true
  words: fiz asneira, meti o pé na argola, enganei-me + tudo, fiz besteira
  say: ["Enganei-me e saiu tudo ao contrário.", "Fiz asneira, troquei aquilo tudo.", "Aí eu errei, fiz tudo errado."]
  remarks: ["Um engano acontece a qualquer um.", "Só não se engana quem nada faz."]
  past: ["Como é que se remediou esse engano?", "O que disseram os outros desse engano?", "Hoje já se ri desse engano?"]
was_praised:
  event: true
  words: elogiou-me, elogiaram, gabavam-me, homenagem, me elogiou
  say: ["Gabaram-me o trabalho à frente de todos.", "Fizeram-me uma homenagem, bateram palmas.", "Todo mundo elogiou o que eu fiz."]
  remarks: ["Sabe bem quando nos dão valor.", "Um elogio merecido não se esquece."]
  past: ["O que sentiu ao ver que lhe davam valor?", "A quem foi contar desse reconhecimento?", "De quem lhe sabia melhor um elogio?"]
  present: ["O que sentiu ao ver que lhe davam valor?", "De quem lhe sabe melhor um elogio?"]
gave_it_up:
  event: true
  words: acabei por desistir, desisti, deixei-me disso, pus de parte
  say: ["Ainda andei uns tempos, depois desisti.", "Deixei-me disso, nunca mais lhe peguei.", "Aí eu larguei, fui parando."]
  remarks: ["Há coisas que vão ficando pelo caminho.", "Nem tudo dá para levar até ao fim."]
  past: ["Depois de deixar, sentiu a falta?", "Alguma vez teve vontade de retomar?", "A que se dedicou depois de deixar?"]
kept_insisting:
  event: true
  words: tanto insisti, tanto teimei, não desisti, não descansei enquanto
  say: ["Tanto teimei que consegui.", "Fui lá uma vez, duas, três, não desisti.", "Eu fiquei insistindo até dar certo."]
  remarks: ["Água mole em pedra dura tanto dá até que fura.", "É preciso força para não desistir."]
  past: ["O que lhe dava força para continuar a insistir?", "Sempre teve essa persistência?", "Houve algum momento em que quase desistiu?"]
heard_it_told:
  words: segundo contavam, ouvi contar, pelo que me contaram, diziam os antigos
  say: ["Eu não vi, isso é o que contavam.", "Dizem que foi assim, eu só sei de ouvir.", "O pessoal fala, né, eu não cheguei a ver."]
  remarks: ["Muita coisa só se sabe de ouvir contar.", "As histórias vão passando de boca em boca."]
  past: ["O que pensou quando ouviu contar essa história?", "Que mais se contava sobre isso?", "Acha que foi mesmo como contam?"]
  present: ["Acha que é mesmo como contam?", "Que mais se conta sobre isso?"]
remembers_a_smell:
  words: aquele cheiro, aquele cheirinho, sinto o cheiro
  say: ["Ainda hoje sinto aquele cheiro.", "Era um cheiro que se metia por todo o lado.", "Tinha um cheirinho assim, sabe, que eu não esqueço."]
  remarks: ["Os cheiros ficam muito tempo na memória.", "Basta um cheiro para voltar atrás no tempo."]
  past: ["Que imagem lhe vem logo com esse cheiro?", "Voltou a encontrar esse cheiro noutro lado?", "Que outro cheiro lhe ficou desse tempo?"]
  present: ["Que imagem lhe vem logo com esse cheiro?", "Que outro cheiro lhe traz lembranças?"]
lost_the_way_once:
  event: true
  words: uma vez perdi-me, perdemo-nos, a gente se perdeu, enganei-me no caminho
  say: ["Uma vez perdi-me e andei horas às voltas.", "Enganámo-nos no caminho e fomos parar longe.", "A gente se perdeu, não achava a saída."]
  remarks: ["Perder o caminho atrapalha qualquer um.", "Sem saber o caminho, tudo parece igual."]
  past: ["Como é que voltou a dar com o caminho?", "O que pensou ao ver que não sabia o caminho?", "Alguém deu pela sua demora?"]
held_a_meeting:
  words: fizemos uma reunião, houve uma reunião, as reuniões, reuníamos
  say: ["Fez-se uma reunião para discutir aquilo.", "Reuníamos todas as semanas e cada um falava.", "Aí teve uma reunião com o pessoal."]
  remarks: ["Numa reunião, cada cabeça sua sentença.", "É a falar que as pessoas se entendem."]
  past: ["Era fácil chegar a acordo, assim em reunião?", "Quem se fazia ouvir mais na reunião?", "O que mudou depois de se reunirem?"]
  present: ["É fácil chegar a acordo, assim em reunião?", "Quem se faz ouvir mais na reunião?"]
red_tape:
  words: papelada, burocracia, tratar dos papéis
  say: ["Era uma papelada, faltava sempre um carimbo.", "Andei de repartição em repartição com os papéis.", "Muita burocracia, pediam um monte de documento."]
  remarks: ["Os papéis dão sempre muitas voltas.", "Tratar de papelada pede paciência."]
  past: ["Quem ajudou a tratar dessa papelada?", "Como é que acabou essa história dos papéis?", "O que foi mais complicado nessa papelada?"]
  present: ["Tem quem ajude com essa papelada?", "O que é mais complicado nessa papelada?"]
struck_a_deal:
  words: fechámos negócio, regatear, regateava, chegámos a acordo, negociar
  say: ["Ele pedia cem, eu dava oitenta, lá fechámos.", "Fizemos um trato, apertámos a mão.", "A gente negociou e fez um acordo."]
  remarks: ["Negociar tem a sua arte.", "Num acordo, cada um puxa para o seu lado."]
  past: ["Quem acha que ficou a ganhar nesse negócio?", "Qual era o segredo para chegar a um bom acordo?", "O combinado foi cumprido?"]
got_used_to_it:
  event: true
  words: fui-me habituando, acabei por me habituar, fui me acostumando, depois habituei-me
  say: ["Ao princípio estranhei, depois habituei-me.", "Com o tempo já nem dava por isso.", "Depois a gente vai acostumando, né."]
  remarks: ["Primeiro estranha-se, depois entranha-se.", "Ganhar o hábito leva o seu tempo."]
  past: ["O que ajudou mais a habituar-se?", "Levou muito tempo a habituar-se?", "Houve alguma coisa a que nunca se habituou?"]
  present: ["O que tem ajudado mais a habituar-se?", "Há alguma coisa que ainda estranhe?"]
had_an_idea:
  event: true
  words: tive a ideia, tive uma ideia, a ideia foi minha, surgiu a ideia
  say: ["Foi então que tive a ideia.", "Lembrei-me, e se a gente fizesse assim?", "Aí surgiu a ideia de montar aquilo."]
  remarks: ["Muita coisa começa com uma simples ideia.", "Da ideia à prática ainda vai um caminho."]
  past: ["O que acharam os outros dessa ideia?", "O que foi preciso para pôr a ideia em prática?", "A ideia resultou como imaginava?"]
took_turns:
  words: à vez, revezávamos, revezava, cada um tinha a sua tarefa
  say: ["Era à vez, um dia ia um, outro dia ia outro.", "Cada um tinha a sua tarefa.", "A gente revezava, dividia o serviço."]
  remarks: ["Repartido por todos, custa menos.", "Dividir tarefas pede entendimento."]
  past: ["Nessa divisão, qual era a parte que ninguém queria?", "Como se combinava o que calhava a cada um?", "E quando alguém falhava a sua parte?"]
  present: ["Como se combina o que calha a cada um?", "E quando alguém falha a sua parte?"]
was_well_known:
  event: true
  words: toda a gente me conhecia, todo mundo me conhece, toda a gente me conhece, ganhei fama
  say: ["Toda a gente me conhecia por aqueles lados.", "Ganhei fama, vinham de longe à minha procura.", "Lá todo mundo sabe quem eu sou."]
  remarks: ["Um nome leva anos a fazer.", "Não é qualquer um que toda a gente conhece."]
  past: ["Como era isso de toda a gente saber quem era?", "Como se foi espalhando o seu nome?", "Essa fama trouxe-lhe amizades?"]
  present: ["Como é isso de toda a gente saber quem é?", "Como se foi espalhando o seu nome?"]
went_back_to_see:
  event: true
  words: voltei lá + anos, tornei lá + anos, fui lá ver + anos
  say: ["Voltei lá passados trinta anos para ver.", "Levaram-me lá outra vez, parecia tudo mais pequeno.", "Anos depois eu fui lá visitar."]
  remarks: ["Voltar a um sítio antigo mexe connosco.", "Os sítios nem sempre estão como os guardamos."]
  past: ["Que lembranças lhe vieram ao voltar a esse sítio?", "O que procurou primeiro, ao voltar?", "Encontrou alguém do seu tempo, ao voltar?"]
was_trusted:
  event: true
  words: confiava em mim, confiavam em mim, confiança em mim
  say: ["Tinham toda a confiança em mim.", "Deixava-me as chaves e o dinheiro, nem conferia.", "Ele confiava muito em mim, né."]
  remarks: ["A confiança não se dá a qualquer um.", "Ter a confiança de alguém é uma responsabilidade."]
  past: ["Como foi ganhando essa confiança?", "Pesava-lhe a responsabilidade de tanta confiança?", "E em quem é que confiava assim?"]
  present: ["Como foi ganhando essa confiança?", "E em quem é que confia assim?"]
house_always_full:
  words: casa sempre cheia, casa vivia cheia, sempre gente em casa
  say: ["A casa estava sempre cheia de gente.", "Era um entra e sai, cabia sempre mais um.", "Lá em casa vivia cheio, né."]
  remarks: ["Casa cheia dá trabalho e dá vida.", "Há casas onde cabe sempre mais um."]
  past: ["Como se fazia para receber tanta gente em casa?", "O que trazia tanta gente a essa casa?", "Gostava da casa assim cheia?"]
learnt_a_lot:
  event: true
  words: aprendi muito, foi uma escola, abriu-me os olhos, grande aprendizado
  say: ["Aquilo foi uma escola, aprendi muito ali.", "Abriu-me os olhos, passei a ver de outra maneira.", "Foi um aprendizado enorme pra mim."]
  remarks: ["Há experiências que valem por uma escola.", "O que se aprende a viver fica."]
  past: ["Em que lhe serviu depois o que aí aprendeu?", "Qual foi a maior lição dessa experiência?", "O que mudou em si com essa experiência?"]
