# Subjects of conversation: feelings, looking back, frights and mourning. Model-written.
pride:
  event: true
  words: tenho orgulho, muito orgulho, meu orgulho, maior orgulho, orgulho me, me orgulho, sinto orgulho, fiquei orgulhosa, fiquei orgulhoso, todo vaidoso, toda vaidosa, todo orgulhoso, toda orgulhosa
  mood: good
  say:
    - Tenho muito orgulho no que construí.
    - Os meus filhos são o meu maior orgulho.
    - Eu me orgulho da minha história, sabe.
  remarks:
    - Um orgulho assim sabe bem.
    - Há coisas que dá gosto poder contar.
  past:
    - Com quem gostou de partilhar esse orgulho?
    - Custou muito chegar a esse orgulho?
  present:
    - Com quem gosta de partilhar esse orgulho?
regret:
  event: true
  words: arrependo me, me arrependo, arrependi me, me arrependi, arrependimento, se pudesse voltar atrás, se fosse hoje, tenho pena de não ter, remorsos, remorso
  say:
    - Arrependo-me de não ter ido quando podia.
    - Se pudesse voltar atrás, fazia tudo diferente.
    - Eu me arrependi muito depois, viu.
  remarks:
    - Na altura, não se sabe o que se sabe depois.
    - Há escolhas que ficam a pesar.
  past:
    - O que faria de outra maneira, sabendo o que sabe hoje?
    - O que aprendeu com essa escolha?
    - E de que decisão nunca se arrependeu?
  present:
    - O que faria de outra maneira, sabendo o que sabe hoje?
    - E de que decisão nunca se arrependeu?
no_regrets:
  event: true
  words: não me arrependo, nunca me arrependi, fazia tudo outra vez, faria tudo de novo, fazia tudo igual, valeu a pena, consciência tranquila
  say:
    - Não me arrependo de nada, fazia tudo outra vez.
    - Custou, mas valeu a pena.
    - Eu faria tudo de novo, com certeza.
  remarks:
    - É bom olhar para trás em paz.
    - Poder dizer isso vale muito.
  past:
    - O que é que mais valeu a pena?
    - Qual foi a melhor decisão que tomou?
    - O que diria a quem tem agora uma escolha parecida?
  present:
    - O que é que mais valeu a pena?
    - Qual foi a melhor decisão que tomou?
life_dream:
  words: meu sonho, meus sonhos, grande sonho, maior sonho, tinha o sonho, tenho um sonho, sonhava ser, sonhava em, sempre sonhei, sempre quis ser, gostava de ter sido
  say:
    - O meu sonho era ser enfermeira.
    - Sempre sonhei ter uma casinha minha.
    - Meu sonho é ver todo mundo bem, né.
  remarks:
    - Um sonho diz muito de uma pessoa.
    - Há sonhos que acompanham a vida inteira.
  past:
    - Como é que nasceu esse sonho?
    - O que é que mais lhe agradava nesse sonho?
    - A quem falava desse sonho?
  present:
    - Como é que nasceu esse sonho?
    - O que é que mais lhe agrada nesse sonho?
  future:
    - Como é que nasceu esse sonho?
past_fear:
  event: true
  words: tinha medo, tinha muito medo, tive medo, tive muito medo, tínhamos medo, morria de medo, cheio de medo, cheia de medo, fiquei com medo, metia medo, tinha pavor
  say:
    - Eu tinha muito medo do escuro.
    - Íamos por ali fora e eu cheia de medo.
    - Eu morria de medo daquilo, nossa.
  remarks:
    - O medo fica bem gravado na memória.
    - O medo faz tudo parecer maior.
  past:
    - Como é que se lidava com esse medo?
    - Quem dava coragem, quando vinha o medo?
    - Esse medo acabou por passar?
shame:
  event: true
  words: tinha vergonha, muita vergonha, tive vergonha, fiquei com vergonha, que vergonha, morria de vergonha, tímido, tímida, timidez, acanhado, acanhada, envergonhado, envergonhada
  say:
    - Eu era muito acanhada, corava por tudo.
    - Tinha vergonha de falar à frente das pessoas.
    - Eu morria de vergonha, era muito tímido.
  remarks:
    - A vergonha toca a quase toda a gente.
    - Custa sentir os olhos dos outros em cima.
  past:
    - O que é que ajudava, nesses momentos de vergonha?
    - Com quem se sentia mais à vontade?
    - A vergonha foi passando com o tempo?
  present:
    - O que é que ajuda a vencer a vergonha?
    - Com quem se sente mais à vontade?
saudade:
  words: saudade, saudades, nostalgia, bons tempos, belos tempos, tempo bom que
  say:
    - Tenho tantas saudades daquele tempo.
    - Eram bons tempos, que já não voltam.
    - Dá uma saudade, viu.
  remarks:
    - Só se tem saudades do que foi bom.
    - A saudade aparece sem avisar.
  past:
    - Que imagem lhe vem primeiro, com essas saudades?
    - O que é que ajudava a matar as saudades?
    - Que dia gostava de viver outra vez?
  present:
    - Em que alturas aparecem mais essas saudades?
    - O que é que ajuda a matar as saudades?
  sad:
    - Quer falar um pouco dessas saudades?
gratitude:
  event: true
  words: sou grato, sou grata, sou muito grato, sou muito grata, gratidão, agradeço a deus, agradeço muito, só tenho a agradecer, agradeço todos os dias, dou graças
  say:
    - Agradeço a Deus tudo o que tive.
    - Sou muito grata a quem me ajudou.
    - Eu só tenho a agradecer, né.
  remarks:
    - É bonito saber reconhecer o bem.
    - A gratidão faz bem a quem a sente.
  past:
    - Como gosta de mostrar a sua gratidão?
    - A quem gostava de dizer obrigado?
    - Com quem aprendeu essa gratidão?
  present:
    - Como gosta de mostrar a sua gratidão?
    - Que pequena coisa agradece no dia de hoje?
luck:
  event: true
  words: tive sorte, tive muita sorte, tive a sorte, tivemos sorte, foi uma sorte, minha sorte, dei sorte, tenho muita sorte
  say:
    - Tive muita sorte com as pessoas que encontrei.
    - A minha sorte foi ele ter aparecido naquela hora.
    - Eu dei sorte, né, deu tudo certo.
  remarks:
    - Um bocadinho de sorte faz muita diferença.
    - Às vezes, o acaso ajuda.
  past:
    - O que mudou na sua vida com essa sorte?
    - Qual foi a maior sorte da sua vida?
  present:
    - Qual foi a maior sorte da sua vida?
    - Acha que a sorte também se faz?
hard_life:
  event: true
  mood: bad
  words: vida dura, vida difícil, vida muito dura, vida muito difícil, vida era dura, vida foi dura, vida era difícil, sofri muito, passei muito, tempos difíceis, muito sacrifício, muitos sacrifícios, vida sofrida, pão que o diabo amassou
  say:
    - Foi uma vida muito dura, só eu sei.
    - Comi o pão que o diabo amassou.
    - Eu sofri muito nessa época, viu.
  remarks:
    - Só quem passou por isso é que sabe.
    - Tempos assim deixam marca.
  past:
    - Onde ia buscar forças, nesses tempos difíceis?
    - Com quem podia contar, nos tempos mais duros?
    - O que dava algum alento, no meio das dificuldades?
  present:
    - Onde vai buscar forças, nas horas difíceis?
    - Com quem pode contar, nas horas difíceis?
overcoming:
  event: true
  words: dei a volta por cima, nunca desisti, não desisti, nunca baixei os braços, consegui vencer, venci na vida, superei, lutei muito, batalhei, recomeçar do zero, comecei do nada, força de vontade
  say:
    - Lutei muito, mas nunca baixei os braços.
    - Comecei do nada e consegui vencer.
    - Eu batalhei e dei a volta por cima.
  remarks:
    - É preciso fibra para não desistir.
    - Seguir em frente pede muita coragem.
  past:
    - Onde ia buscar forças para não desistir?
    - Quem esteve ao seu lado nessa luta?
    - O que aprendeu sobre si nessa luta?
  present:
    - De onde lhe vem essa força?
    - O que diria a quem pensa em desistir?
happiest_time:
  event: true
  words: dia mais feliz, fui muito feliz, fomos muito felizes, éramos felizes, era feliz, melhor tempo da minha vida, melhores anos, melhor época, maior alegria, tive uma vida boa, tive uma boa vida
  mood: good
  say:
    - Foram os melhores anos da minha vida.
    - Tínhamos pouco, mas éramos felizes.
    - Foi o dia mais feliz que eu tive, nossa.
  remarks:
    - São lembranças que aquecem.
    - É bom ter momentos assim para lembrar.
  past:
    - Que imagem guarda desse tempo tão feliz?
    - Com quem partilhou essa alegria?
    - Que imagem guarda desse tempo feliz?
  present:
    - Com quem gosta de partilhar essa alegria?
    - Que imagem guarda dos tempos mais felizes?
times_have_changed:
  words: tudo mudou, mudou tudo, mudou muito, tudo diferente, tudo mudado, outros tempos, os tempos mudaram, já não é como, não é como hoje, não era como hoje, hoje é diferente, hoje em dia + antigamente
  say:
    - Eram outros tempos, hoje está tudo mudado.
    - Já não é como dantes, nem parecido.
    - Mudou muito, hoje é tudo diferente, né.
  remarks:
    - Numa só vida cabe muita mudança.
    - Com o tempo, umas coisas ganham-se e outras perdem-se.
  past:
    - Qual foi a mudança que mais sentiu?
    - O que havia dantes que hoje faz falta?
    - E o que é que mudou para melhor?
  present:
    - Qual foi a mudança que mais sentiu?
    - O que havia dantes que hoje faz falta?
    - E o que é que mudou para melhor?
young_people_today:
  words: os jovens, juventude de hoje, gente nova, malta nova, crianças de hoje, miúdos de hoje, nova geração, novas gerações, jovem de hoje, mocidade de agora
  say:
    - Os jovens de hoje não sabem o que é passar mal.
    - A gente nova anda sempre agarrada ao telemóvel.
    - A juventude de hoje tem mais oportunidade, né.
  remarks:
    - Cada geração cresce num mundo diferente.
    - Ser jovem hoje é outra coisa.
  past:
    - Em que eram diferentes os jovens desse tempo?
    - O que podiam os jovens aprender com a sua geração?
    - O que é que admira na gente nova?
  present:
    - O que podiam os jovens aprender com a sua geração?
    - O que é que admira na gente nova?
    - Gostava de ser jovem nos dias de hoje?
growing_old:
  words: velhice, envelhecer, na minha idade, com a minha idade, com esta idade, a idade não perdoa, estou velho, estou velha, terceira idade, ficar velho, ficando velho, ficando velha, já tenho oitenta, já tenho noventa, vou fazer oitenta, vou fazer noventa
  say:
    - Na minha idade já se vê tudo com outra calma.
    - A velhice chega sem a gente dar por ela.
    - A gente vai ficando velho, né.
  remarks:
    - A idade tira umas coisas e traz outras.
    - Os anos mudam a maneira de ver as coisas.
  past:
    - O que é que lhe custa mais, com a idade?
    - Como eram tratados os mais velhos, antigamente?
    - Como imaginava a velhice, na mocidade?
  present:
    - O que é que a idade lhe trouxe de bom?
    - A que dá mais valor, com a idade?
    - O que continua igual em si, apesar dos anos?
  sad:
    - O que é que mais lhe custa, com a idade?
life_advice:
  words: conselho que, um conselho, conselhos, meu conselho, a vida ensinou, a vida me ensinou, lição de vida, aprendi com a vida, escola da vida, mais importante na vida
  say:
    - O conselho que dou é que aproveitem enquanto podem.
    - A vida ensinou-me a ter paciência.
    - Minha mãe dava muitos conselhos pra gente.
  remarks:
    - Há lições que só a vida dá.
    - Um bom conselho serve muitos anos.
  past:
    - Que conselho lhe serviu mais pela vida fora?
    - Quem lhe dava os melhores conselhos?
    - Que lição gostava de passar aos mais novos?
  present:
    - Como é que a vida lhe ensinou essa lição?
    - Que lição gostava de passar aos mais novos?
honesty:
  words: honestidade, honesto, honesta, honestos, honrado, honrada, palavra de honra valia, homem de palavra, palavra dada, dignidade
  say:
    - Éramos pobres, mas honrados.
    - Dantes a palavra dada valia mais do que um papel.
    - Meu pai ensinou a gente a ser honesto.
  remarks:
    - Um bom nome leva uma vida a fazer.
    - A confiança ganha-se com gestos pequenos.
  past:
    - Quem lhe deu o maior exemplo de honestidade?
    - Como se ensinava a honestidade, em sua casa?
    - Que valor tinha a palavra dada, nesse tempo?
  present:
    - Quem lhe deu o maior exemplo de honestidade?
    - Acha que hoje a palavra dada ainda vale?
humiliation:
  event: true
  mood: bad
  words: humilhado, humilhada, humilhação, humilhavam, faziam troça, gozavam comigo, olhados de lado, sofri preconceito, sofri muito preconceito
  say:
    - Éramos olhados de lado por sermos de fora.
    - Na escola faziam troça de mim por ser pobre.
    - Sofri muito preconceito, viu.
  remarks:
    - Ninguém devia ser tratado como menos.
    - O desprezo dói durante muito tempo.
  past:
    - Como é que se fazia frente a esse desrespeito?
    - Havia quem tomasse a defesa de quem era maltratado?
    - Acha que hoje há mais respeito?
  present:
    - O que acha que ajuda a vencer o preconceito?
    - Acha que hoje há mais respeito do que havia?
being_a_woman:
  words: ser mulher, por ser rapariga, lugar da mulher, lugar de mulher, as raparigas não podiam, coisa de homem, vida das mulheres
  say:
    - Naquele tempo, ser mulher era obedecer e calar.
    - Por ser rapariga, não me deixaram estudar.
    - Diziam que lugar de mulher era em casa, né.
  remarks:
    - As mulheres tiveram de conquistar muita coisa.
    - Às mulheres sempre se pediu muito.
  past:
    - O que se esperava de uma mulher, nesse tempo?
    - Que mulher conheceu que não se deixava ficar?
    - Que mudança na vida das mulheres acha mais importante?
  present:
    - Que mudança na vida das mulheres acha mais importante?
    - O que acha que ainda falta mudar para as mulheres?
own_temper:
  words: meu feitio, sou teimoso, sou teimosa, era teimosa, era teimoso, muito teimoso, muito teimosa, minha maneira de ser, meu jeito de ser, mau feitio, rebelde
  say:
    - Sou teimosa, é o meu feitio.
    - Sempre fui um bocado rebelde.
    - É o meu jeito de ser, né, falo o que penso.
  remarks:
    - Cada pessoa tem a sua maneira de ser.
    - Conhecer o próprio feitio já é muito.
  past:
    - Esse feitio já vinha de família?
    - Em que é que esse feitio deu jeito na vida?
    - O feitio foi mudando com os anos?
  present:
    - Esse feitio já vem de família?
    - Em que é que esse feitio dá jeito na vida?
road_accident:
  event: true
  mood: bad
  words: acidente, acidentes, desastre de carro, desastre de mota, atropelado, atropelada, atropelou, capotou, despistou se
  unless: acidente vascular, por acidente
  say:
    - Tive um acidente de mota que me ia levando.
    - O meu irmão foi atropelado à porta de casa.
    - Aí teve um acidente, o carro capotou.
  remarks:
    - Um acidente muda tudo num instante.
    - Na estrada, tudo acontece muito depressa.
  past:
    - Como foram os tempos a seguir ao acidente?
    - Quem acudiu, na altura do acidente?
    - Como é que a família viveu esse acidente?
fright:
  event: true
  words: apanhei um susto, apanhámos um susto, grande susto, levei um susto, tomei um susto, maior susto, que susto, assustei me, valente susto
  say:
    - Apanhei um susto que até fiquei sem fala.
    - Foi o maior susto da minha vida.
    - Levei um susto danado, nossa.
  remarks:
    - Há sustos que não se esquecem.
    - Um susto mexe com o corpo todo.
  past:
    - Quanto tempo levou a passar esse susto?
    - Como é que acabou esse susto?
    - Quem estava consigo na hora do susto?
narrow_escape:
  event: true
  words: quase morri, ia morrendo, escapei por pouco, escapei por um triz, vi a morte, quase me afoguei, ia me afogando, salvou me a vida, salvou a minha vida, entre a vida e a morte
  say:
    - Ia-me afogando no rio, quando era garoto.
    - Escapei por um triz, vi a morte à frente.
    - Eu quase morri aquela vez, viu.
  remarks:
    - Deve ter sido uma grande aflição.
    - Um perigo desses fica para a vida.
  past:
    - Como foram os dias a seguir a esse perigo?
    - Passou a ver a vida de outra maneira, depois desse perigo?
    - Como foi recuperar de um susto tão grande?
funeral:
  mood: bad
  words: funeral, funerais, enterro, enterros, velório, velórios, caixão, missa do sétimo dia, missa de sétimo dia
  say:
    - Foi muita gente ao funeral, a igreja estava cheia.
    - Os velórios faziam-se em casa, a noite inteira.
    - Eu nem pude ir no enterro, né.
  remarks:
    - As despedidas custam sempre.
    - Nessas horas, a companhia conta muito.
  past:
    - O que trouxe algum conforto, na hora da despedida?
    - Como se amparavam as pessoas, na altura de um funeral?
    - Quer falar um pouco de quem partiu?
  present:
    - O que traz algum conforto, na hora da despedida?
    - Quer falar um pouco de quem partiu?
cemetery:
  words: cemitério, cemitérios, campa, campas, jazigo, sepultura, túmulo, dia de finados, fiéis defuntos
  say:
    - Ia todos os sábados ao cemitério pôr flores.
    - A campa dos meus pais está lá na terra.
    - No dia de finados a gente visita o túmulo.
  remarks:
    - O cemitério é um lugar de muitas lembranças.
    - Lembrar quem partiu é uma forma de carinho.
  past:
    - Quem costumava cuidar das campas da família?
    - Que flores se costumava levar ao cemitério?
    - Quem lhe vem à lembrança, ao falar do cemitério?
  present:
    - Como gosta de lembrar os que já partiram?
    - Que flores prefere para lembrar os seus?
mourning:
  mood: bad
  words: de luto, o luto, do luto, luto carregado, pôr luto, enlutada, enlutado
  say:
    - Andei de luto sete anos, toda de preto.
    - A minha mãe nunca mais tirou o luto.
    - O luto foi muito difícil pra mim.
  remarks:
    - Cada luto leva o seu tempo.
    - Cada pessoa vive o luto à sua maneira.
  past:
    - O que ajudava a atravessar o luto?
    - Quem fazia companhia durante o luto?
    - Como se guardava o luto, na sua terra?
  present:
    - O que lhe traz algum conforto, no luto?
    - Quer falar um pouco de quem partiu?
keepsakes:
  words: guardo de recordação, ficou de recordação, guardo como recordação, era da minha mãe, era da minha avó, era do meu pai, relíquia, minha aliança, valor sentimental
  say:
    - Este fio era da minha mãe, nunca o tiro.
    - Guardo de recordação o relógio do meu avô.
    - Isso aqui é uma relíquia da família, né.
  remarks:
    - Há coisas que valem pelo que lembram.
    - Um objeto pode guardar uma história inteira.
  past:
    - Que lembranças lhe traz esse objeto?
    - A quem gostava de deixar essa recordação?
  present:
    - Que lembranças lhe traz esse objeto?
    - A quem gostava de deixar essa recordação?
