# Subjects of conversation: what happens in a family. Model-written.
strict_parents:
  event: true
  words: pai + rigoroso, pai + severo, pai + rígido, pai + bravo, pai + autoritário, mãe + rigorosa, mãe + severa, mãe + rígida, mãe + brava, pais + rigorosos, pais + rígidos, pais + severos, pai não deixava, pai não me deixava, mãe não deixava, mãe não me deixava, educação rígida
  say:
    - O meu pai era muito severo, bastava um olhar.
    - A minha mãe não me deixava sair de casa à noite.
    - Meu pai era muito bravo, a gente tinha que obedecer.
  remarks:
    - Antigamente, a rédea era curta em muitas casas.
    - A palavra dos pais pesava muito.
  past:
    - O que pensa hoje desse rigor lá de casa?
    - Arranjava maneira de dar a volta aos seus pais?
    - Com os mais novos, teve o mesmo rigor dos seus pais?
mother_raised_us_alone:
  event: true
  words: mãe + criou + sozinha, mãe + criar + sozinha, mãe ficou viúva, mãe ficou sozinha, mãe era viúva, mãe foi pai e mãe, mãe era mãe solteira
  say:
    - A minha mãe criou-nos sozinha, com muito sacrifício.
    - A minha mãe ficou viúva com cinco filhos pequenos.
    - Minha mãe criou a gente sozinha, lavando roupa.
  remarks:
    - É muito peso para uma mulher só.
    - Criar filhos sem ajuda pede muita coragem.
  past:
    - O que mais admira na sua mãe, desses anos?
    - Quem dava uma mão à sua mãe?
    - Como é que os filhos ajudavam a sua mãe?
absent_father:
  event: true
  mood: bad
  words: não conheci o meu pai, não conheci meu pai, nunca conheci o meu pai, pai abandonou, pai nos abandonou, pai foi embora, pai foi se embora, pai deixou nos, pai saiu de casa, pai incógnito, cresci sem pai, pai largou
  say:
    - Nunca conheci o meu pai, sou filha de pai incógnito.
    - O meu pai abandonou-nos quando eu era pequeno.
    - Meu pai foi embora e nunca mais deu notícia.
  remarks:
    - A ausência de um pai sente-se muito.
    - Uma criança não tem culpa dessa ausência.
  past:
    - Quem lhe deu amparo, na falta do seu pai?
    - Como se arranjou a família sem o seu pai?
    - O que lhe contavam do seu pai?
many_siblings:
  event: true
  words: cinco irmãos, seis irmãos, sete irmãos, oito irmãos, nove irmãos, dez irmãos, onze irmãos, doze irmãos, treze irmãos, catorze irmãos, muitos irmãos, mãe teve + filhos, éramos muitos lá em casa, família numerosa, quinze irmãos, quatorze irmãos, éramos cinco + irmãos, éramos seis + irmãos, éramos sete + irmãos, éramos oito + irmãos, éramos nove + irmãos, éramos dez + irmãos, cinco irmãs, seis irmãs, sete irmãs, éramos sete lá em casa, éramos sete filhos, éramos oito lá em casa, éramos oito filhos, éramos nove lá em casa, éramos nove filhos, éramos dez lá em casa, éramos dez filhos, éramos onze lá em casa, éramos onze filhos, éramos doze lá em casa, éramos doze filhos
  say:
    - Éramos nove irmãos, não havia camas para todos.
    - A minha mãe teve onze filhos.
    - Nós somos em oito irmãos, né.
  remarks:
    - Com tantos irmãos, a casa nunca estava calada.
    - Numa casa cheia, aprende-se cedo a repartir.
  past:
    - Como era a hora da refeição, com tantos irmãos?
    - Como se arranjavam para dormir, com tantos irmãos?
    - Com qual dos irmãos se entendia melhor?
    - Os irmãos mais velhos tomavam conta dos mais novos?
  present:
    - Como foi crescer com tantos irmãos?
    - Com qual dos irmãos se entendeu sempre melhor?
only_child:
  event: true
  words: sou filho único, sou filha única, era filho único, era filha única, fui filho único, fui filha única, não tenho irmãos, não tive irmãos, nunca tive irmãos
  say:
    - Sou filha única, fui muito mimada.
    - Não tive irmãos, era só eu e os meus pais.
    - Eu era filho único, né, brincava sozinho.
  remarks:
    - Antigamente, eram raras as casas de um filho só.
    - Sem irmãos, cresce-se mais entre os crescidos.
  past:
    - Como foi crescer sem irmãos?
    - Com quem brincava, não tendo irmãos?
    - Gostava de ter tido irmãos?
  present:
    - Como foi crescer sem irmãos?
    - Teve alguém que fosse como um irmão para si?
eldest_child:
  event: true
  words: sou o mais velho, sou a mais velha, eu era o mais velho, eu era a mais velha, sou o filho mais velho, sou a filha mais velha, fui o primeiro filho, fui a primeira filha, era o mais velho + irmãos, era a mais velha + irmãos
  say:
    - Eu era a mais velha, tomava conta dos outros todos.
    - Sou o mais velho de seis irmãos.
    - Eu sou a filha mais velha, então sobrava pra mim.
  remarks:
    - Os mais velhos tinham de crescer depressa.
    - Quem nasce primeiro abre caminho aos outros.
  past:
    - Calhava-lhe tomar conta dos irmãos mais novos?
    - Os irmãos mais novos davam-lhe ouvidos?
    - Havia alguma vantagem em ter nascido primeiro?
  present:
    - Calhou-lhe tomar conta dos irmãos mais novos?
    - Os irmãos mais novos davam-lhe ouvidos?
youngest_child:
  event: true
  words: sou o mais novo, sou a mais nova, eu era o mais novo, eu era a mais nova, sou o caçula, sou a caçula, eu era o caçula, eu era a caçula, sou caçula, fui a última a nascer, fui o último a nascer
  say:
    - Eu era a mais nova, herdava a roupa das minhas irmãs.
    - Sou o mais novo de sete.
    - Eu sou a caçula da família, né.
  remarks:
    - Dizem que os mais novos levam mais mimo.
    - Quem nasce por último tem muito quem mande.
  past:
    - Como se dava com os irmãos mais velhos?
    - Tinha mais mimo, por ter nascido por último?
    - O que aprendeu com os irmãos mais velhos?
  present:
    - Como foi crescer com irmãos mais velhos?
    - O que aprendeu com os irmãos mais velhos?
raised_by_others:
  event: true
  words: fui criado + avó, fui criada + avó, fui criado + avós, fui criada + avós, fui criado + tia, fui criada + tia, avó me criou, avó criou me, avós criaram me, avós me criaram, quem me criou, que me criou, mãe de criação, pai de criação
  say:
    - Fui criada pela minha avó, até aos doze anos.
    - Quem me criou foi uma tia, irmã da minha mãe.
    - Eu fui criado com meus avós, né.
  remarks:
    - Quem nos cria fica connosco para sempre.
    - Muita gente se criou fora da casa dos pais.
  past:
    - Como era a vida na casa onde se criou?
    - O que aprendeu com quem tomou conta de si?
    - Que lembrança guarda de quem tomou conta de si?
adoption:
  words: adotado, adotada, adotei, adotámos, adotamos, adotaram, adoção, filho adotivo, filha adotiva, pais adotivos
  say:
    - Adotámos uma menina quando ela tinha dois anos.
    - Só soube que era adotado já homem feito.
    - Eu tenho um filho adotivo, né.
  remarks:
    - Família também é quem cria.
    - Uma adoção muda várias vidas de uma vez.
  past:
    - O que mudou na família com essa adoção?
    - Como foram os primeiros tempos depois da adoção?
    - Como é que a família recebeu a adoção?
  present:
    - Como é que a família recebeu a ideia da adoção?
    - O que é que a adoção trouxe à família?
parents_separated:
  event: true
  mood: bad
  words: pais separaram, pais se separaram, pais eram separados, pais são separados, pais divorciaram, mãe separou, mãe se separou, pai se separou, separação dos meus pais
  say:
    - Os meus pais separaram-se quando eu tinha oito anos.
    - A minha mãe separou-se dele e levou-nos com ela.
    - Meus pais se separaram e eu fiquei com a mãe.
  remarks:
    - A separação dos pais mexe muito com os filhos.
    - Para os filhos, é uma grande mudança.
  past:
    - O que mudou para si com a separação dos seus pais?
    - Quem lhe deu apoio quando os seus pais se separaram?
    - Como ficou a sua ligação com cada um dos pais?
child_lives_far:
  event: true
  words: filho + mora longe, filha + mora longe, filho + vive longe, filha + vive longe, filhos + estão longe, filhos + moram longe, filhos + vivem longe, netos + estão longe, filho + estrangeiro, filha + estrangeiro, filho está + frança, filha está + frança, filho está + suíça, filha está + suíça, filho vive + inglaterra, filha vive + inglaterra, filho emigrou, filha emigrou, filhos emigraram, filho está + França, filho está + Suíça, filho está + Canadá, filho está + Alemanha, filho está + Luxemburgo, filho está + América, filho está + Inglaterra, filho está + Londres, filho está + Austrália, filho vive + França, filho vive + Suíça, filho vive + Canadá, filho vive + Alemanha, filho vive + Luxemburgo, filho vive + América, filho vive + Inglaterra, filho vive + Londres, filho vive + Austrália, filho mora + França, filho mora + Suíça, filho mora + Canadá, filho mora + Alemanha, filho mora + Luxemburgo, filho mora + América, filho mora + Inglaterra, filho mora + Londres, filho mora + Austrália, filha está + França, filha está + Suíça, filha está + Canadá, filha está + Alemanha, filha está + Luxemburgo, filha está + América, filha está + Inglaterra, filha está + Londres, filha está + Austrália, filha vive + França, filha vive + Suíça, filha vive + Canadá, filha vive + Alemanha, filha vive + Luxemburgo, filha vive + América, filha vive + Inglaterra, filha vive + Londres, filha vive + Austrália, filha mora + França, filha mora + Suíça, filha mora + Canadá, filha mora + Alemanha, filha mora + Luxemburgo, filha mora + América, filha mora + Inglaterra, filha mora + Londres, filha mora + Austrália, filhos + lá fora, filhos estão + França, filhos estão + Suíça, filhos estão + estrangeiro
  say:
    - O meu filho está na Suíça, só cá vem em agosto.
    - Os meus filhos vivem longe, cada um para seu lado.
    - Minha filha mora longe, a gente quase não se vê.
  remarks:
    - Custa ter os nossos longe.
    - Com os filhos longe, o pensamento viaja muito.
  past:
    - Como vai sabendo dos seus, lá tão longe?
    - Como iam dando notícias, com a distância?
    - Como eram os reencontros, depois de tanto tempo longe?
  present:
    - Como vão matando as saudades, com a distância?
    - O que lhe contam da vida lá longe?
    - O que gostam de fazer quando se reencontram?
family_does_not_ring:
  event: true
  words: não me liga, não me ligam, não me telefona, não me telefonam, nunca me liga, nunca telefona, nunca telefonam, ninguém me telefona, ninguém me liga, não me ligou, não telefonou, não dá notícias, não dão notícias
  mood: bad
  say:
    - O meu filho não me telefona há mais de um mês.
    - Fico à espera, mas ninguém me liga.
    - Minha filha não me ligou essa semana.
  remarks:
    - Custa ficar à espera de notícias.
    - Um telefone calado pesa muito.
  past:
    - O que gostava de contar, se falassem ao telefone?
    - Como tem passado, sem essas notícias?
    - Com quem tem podido conversar, enquanto não há notícias?
  present:
    - O que gostava de contar, se falassem ao telefone?
    - Com quem tem podido conversar, enquanto não há notícias?
family_does_not_visit:
  event: true
  words: não me vem ver, não me vêm ver, nunca me vem ver, nunca me vêm ver, ninguém me vem ver, ninguém me visita, não me visita, não me visitam, não tenho visitas, nunca cá vem, nunca cá vêm, não veio ver me, não vem me ver, esqueceram se de mim, ninguém cá vem, ninguém vem cá, nunca aparecem + filhos, não aparecem + filhos, há meses que não vem, há meses que não vêm
  mood: bad
  say:
    - Os meus filhos nunca cá vêm, têm a vida deles.
    - Há semanas que ninguém me vem ver.
    - Meu filho não vem me ver faz tempo.
  remarks:
    - As visitas fazem muita falta.
    - Custa passar tanto tempo sem ver os nossos.
  past:
    - De quem é que mais gostava de ter uma visita?
    - O que gostava de fazer nessa visita?
    - Quem lhe vai fazendo companhia, quando não há visitas?
  present:
    - De quem é que mais gostava de ter uma visita?
    - Quem lhe vai fazendo companhia, quando não há visitas?
had_a_visit:
  event: true
  words: veio ver me, veio me ver, vieram ver me, vieram me ver, veio visitar me, veio me visitar, vieram visitar me, vieram me visitar, tive visita, tive visitas, tive a visita, esteve cá + filho, esteve cá + filha, esteve cá + neta, esteve cá + neto, veio cá + filho, veio cá + filha, veio cá + neta, veio cá + neto, estiveram cá + netos, esteve cá + sobrinha, esteve cá + sobrinho, esteve cá + irmã, esteve cá + irmão, esteve cá + nora, veio cá + sobrinha, veio cá + sobrinho, veio cá + irmã, veio cá + irmão, veio cá + nora, cá esteve + sobrinha, cá esteve + sobrinho, cá esteve + irmã, cá esteve + irmão, cá esteve + nora, cá esteve + filho, cá esteve + filha, cá esteve + neto, cá esteve + neta, vieram cá + filhos, vieram cá + netos, estiveram cá + filhos, visitou me, visitaram me
  mood: good
  say:
    - A minha filha veio ver-me ontem à tarde.
    - No domingo estiveram cá os meus netos.
    - Meu filho veio me visitar e ficou pro almoço.
  remarks:
    - Uma visita muda logo o dia.
    - Sabe bem ver uma cara conhecida.
  past:
    - De que conversaram durante a visita?
    - Que novidades lhe trouxe a visita?
    - Qual foi o melhor bocado da visita?
expecting_a_visit:
  event: true
  words: vem ver me, vem me ver, vêm ver me, vêm me ver, vem visitar me, vem me visitar, vêm visitar me, vou ter visitas, vem cá + filho, vem cá + filha, vem cá + neto, vem cá + neta, vêm cá + netos, vêm cá + filhos, vem cá + amanhã, vem cá + domingo, vem cá + sábado, vem almoçar comigo
  say:
    - A minha filha vem cá no sábado.
    - Os meus netos vêm ver-me todos os domingos.
    - Meu filho vem me visitar amanhã.
  remarks:
    - Uma visita dá logo outro sentido ao dia.
    - Para uma visita, há sempre conversa guardada.
  present:
    - O que gosta de fazer quando tem visitas?
    - De que gosta de conversar durante as visitas?
  future:
    - O que gostava de fazer durante essa visita?
    - Que novidades tem para contar nessa visita?
family_rang:
  event: true
  words: telefonou me, me telefonou, ligou me + filho, ligou me + filha, ligou me + neta, ligou me + neto, me ligou + filho, me ligou + filha, filho telefonou, filha telefonou, neta telefonou, neto telefonou, telefona me, liga me todos, videochamada, filho + telefonou, filho + telefona, filha + telefonou, filha + telefona, neto + telefonou, neto + telefona, neta + telefonou, neta + telefona, sobrinha + telefonou, sobrinha + telefona, filho ligou, filha ligou, neto ligou, neta ligou, neta + ligou de, neto + ligou de, filha + ligou de, filho + ligou de, falei + ao telefone
  unless: não me telefona, não me telefonou, não telefona, não telefonou, nunca me telefona, nunca me telefonou, nunca telefona, nunca telefonou
  say:
    - A minha filha telefonou-me hoje de manhã.
    - O meu neto liga-me todos os domingos.
    - Meu filho me ligou ontem de noite.
  remarks:
    - Uma voz conhecida encurta a distância.
    - Um telefonema sempre mata algumas saudades.
  past:
    - E que novidades lhe deram ao telefone?
    - Como se sentiu depois desse telefonema?
    - Ficou alguma coisa por dizer nesse telefonema?
  present:
    - De que costumam falar ao telefone?
    - A que horas gosta mais de receber um telefonema?
relative_got_a_job:
  event: true
  mood: good
  words: neto + arranjou emprego, neta + arranjou emprego, filho + arranjou emprego, filha + arranjou emprego, neto + arranjou trabalho, neta + arranjou trabalho, filho + arranjou trabalho, filha + arranjou trabalho, neto + novo emprego, neta + novo emprego, filho + promovido, filha + promovida
  say:
    - O meu neto arranjou emprego num banco.
    - A minha filha foi promovida, agora é chefe.
    - Minha neta tá de novo emprego, graças a Deus.
  remarks:
    - É um descanso ver os nossos encaminhados.
    - Uma boa notícia de trabalho anima a família.
  past:
    - Como recebeu a notícia desse emprego?
    - O que lhe contaram desse novo trabalho?
    - Que conselho daria a quem começa num trabalho novo?
  present:
    - O que lhe contaram desse novo trabalho?
    - Que conselho daria a quem começa num trabalho novo?
relative_graduated:
  event: true
  words: neto + formou, neta + formou, filho + formou, filha + formou, filhos + formados, filhas + formadas, filhos + formaram, neto + acabou o curso, neta + acabou o curso, filho + acabou o curso, filha + acabou o curso, neto + entrou + universidade, neta + entrou + universidade, neto + entrou + faculdade, neta + entrou + faculdade
  mood: good
  say:
    - A minha neta acabou o curso de enfermagem.
    - O meu neto entrou para a universidade.
    - Meus filhos são todos formados, graças a Deus.
  remarks:
    - Os estudos de um são alegria da família toda.
    - Por trás de um curso há muito esforço.
  past:
    - Como é que a família festejou essa notícia dos estudos?
    - O gosto pelos estudos já vinha de pequenino?
  present:
    - O que sente ao ver os seus chegar tão longe nos estudos?
    - O gosto pelos estudos já vinha de pequenino?
relative_marries:
  event: true
  words: filho casou, filha casou, neto casou, neta casou, filha se casou, filho se casou, neta vai casar, neto vai casar, neta vai se casar, neto vai se casar, filha vai casar, filho vai casar, casamento da minha neta, casamento do meu neto, casamento da minha filha, casamento do meu filho, neta + vai casar, neta + casa se, neta + vai se casar, neto + vai casar, neto + casa se, neto + vai se casar, filha + vai casar, filha + casa se, filha + vai se casar, filho + vai casar, filho + casa se, filho + vai se casar
  say:
    - A minha neta vai casar em setembro.
    - O meu filho casou com uma rapariga de Viseu.
    - No casamento da minha filha eu chorei demais.
  remarks:
    - Um casamento mexe com a família toda.
    - Com um casamento, juntam-se duas famílias.
  past:
    - Como recebeu a notícia do casamento?
    - O que é que mais gosta de ver num casamento?
    - Que conselho tem para os noivos?
  present:
    - Que conselho daria aos noivos?
    - O que sentiu ao saber desse casamento?
  future:
    - Que conselho daria aos noivos?
    - O que já sabe da festa do casamento?
new_baby_in_family:
  event: true
  words: nasceu + neto, nasceu + neta, nasceu + bisneto, nasceu + bisneta, neta + teve + bebé, filha + teve + bebé, neta teve um menino, neta teve uma menina, vou ser bisavó, vou ser bisavô, vou ser avó, vou ser avô, neta está grávida, neta + espera de bebé
  mood: good
  say:
    - Nasceu a minha bisneta, na semana passada.
    - Vou ser bisavó lá para o verão.
    - Quando meu neto nasceu foi aquela alegria.
  remarks:
    - Um bebé traz vida nova à família.
    - Com um bebé, toda a família muda de lugar.
  past:
    - Como recebeu a notícia do bebé?
    - Com quem dizem que o bebé saiu parecido?
    - Como escolheram o nome do bebé?
  present:
    - Como recebeu a notícia do bebé?
    - O que deseja para esse bebé?
  future:
    - Como recebeu a notícia do bebé?
    - O que deseja para esse bebé?
relative_divorced:
  event: true
  mood: bad
  words: filho separou, filha separou, filho se separou, filha se separou, filho divorciou, filha divorciou, neto separou, neta separou, filho + divórcio, filha + divórcio, filho + divorciar, filha + divorciar
  say:
    - O meu filho separou-se da mulher no ano passado.
    - A minha filha vai divorciar-se, ando ralada.
    - Minha filha se separou e voltou pra casa.
  remarks:
    - Uma separação toca a família toda.
    - Custa ver os nossos passar por uma separação.
  past:
    - Como viveu essa separação na família?
    - Como ficou a família depois da separação?
    - Tem podido falar dessa separação com alguém?
  present:
    - O que mais lhe custa nessa separação?
    - Tem podido falar dessa separação com alguém?
quarrel:
  event: true
  mood: bad
  words: zanguei me, me zanguei, zangámo nos, zangou se comigo, discuti com, discutimos, briguei com, estamos zangados, estamos zangadas, não nos falamos, deixou de me falar, deixámos de nos falar, de relações cortadas, chateei me com
  say:
    - Zanguei-me com a minha irmã e não nos falamos.
    - Ontem discuti com o meu filho por uma ninharia.
    - Eu briguei com ela e a gente ficou anos afastada.
  remarks:
    - As zangas deixam um peso cá dentro.
    - Uma zanga fica a remoer muito tempo.
  past:
    - Como ficaram as coisas depois dessa zanga?
    - O que mais lhe custou nessa zanga?
    - Como se davam antes da zanga?
  present:
    - O que mais lhe custa nessa zanga?
    - Gostava de fazer as pazes?
making_peace:
  words: as pazes, perdoei, perdoar, perdoou, pedi perdão, pediu perdão, reconciliação, guardo rancor, não guardo rancor
  say:
    - Ao fim de dez anos lá fizemos as pazes.
    - Não guardo rancor a ninguém, já perdoei tudo.
    - Ele veio e me pediu perdão, né.
  remarks:
    - Perdoar nem sempre é fácil.
    - Nas pazes, o primeiro passo é o mais difícil.
  past:
    - O que é que ajuda a fazer as pazes?
    - O que lhe ensinou a vida sobre o perdão?
    - Custa mais perdoar ou pedir perdão?
  present:
    - O que é que ajuda a fazer as pazes?
    - Custa mais perdoar ou pedir perdão?
close_family:
  event: true
  mood: good
  words: família + unida, muito unidos, muito unidas, irmãos + unidos, família reunida, juntava se a família, família toda junta, reunião de família
  say:
    - Fomos sempre uma família muito unida.
    - Gosto é de ver a família toda junta à mesa.
    - A gente era pobre, mas os irmãos eram muito unidos.
  remarks:
    - A união dá muita força.
    - Poder contar com os nossos vale muito.
  past:
    - O que é que os mantinha tão unidos?
    - O que faziam quando estavam todos juntos?
    - Quem é que puxava por essa união?
  present:
    - O que é que os mantém tão unidos?
    - O que fazem quando estão todos juntos?
cared_for_relative:
  event: true
  words: cuidei da minha mãe, cuidei do meu pai, cuidei dos meus pais, cuidei do meu marido, cuidei da minha mulher, tratei da minha mãe, tratei do meu pai, tratei do meu marido, tratei da minha mulher, cuidar da minha mãe, cuidar do meu pai, cuidei dele, cuidei dela
  say:
    - Cuidei da minha mãe até ao fim, esteve seis anos de cama.
    - Tratei do meu marido de dia e de noite.
    - Eu larguei tudo pra cuidar do meu pai.
  remarks:
    - Cuidar de alguém pede muito de nós.
    - É um trabalho que não tem horas.
  past:
    - Onde ia buscar forças para cuidar assim?
    - Tinha quem lhe desse uma ajuda nesses cuidados?
    - Que bons momentos houve, no meio desses cuidados?
drink_at_home:
  event: true
  mood: bad
  words: pai bebia muito, marido bebia, pai + bêbado, pai + bêbedo, marido + bêbado, marido + bêbedo, alcoólico, alcoólatra, alcoolismo
  say:
    - O meu pai bebia muito e em casa é que se pagava.
    - O meu marido chegava bêbedo quase todas as noites.
    - Ele era alcoólatra, a gente sofreu demais.
  remarks:
    - A bebida faz sofrer uma casa inteira.
    - É um peso que muitas famílias levam caladas.
  past:
    - Como é que a família lidava com a bebida?
    - Com quem podia contar nessas alturas?
    - Onde encontrava algum sossego nesse tempo?
lost_mother:
  event: true
  words: mãe morreu, mãe faleceu, mãe já morreu, mãe já faleceu, mamãe morreu, mamãe faleceu, perdi a minha mãe, perdi minha mãe, morte da minha mãe, morreu a minha mãe, fiquei sem mãe, mãe veio a falecer, mãe tinha morrido, mãe tinha falecido, minha mãe + faleceu, mãe já cá não está, morreu me a mãe, órfão de mãe, órfã de mãe
  unless: pai faleceu, pai já faleceu, marido faleceu, marido já faleceu, irmão faleceu, irmão já faleceu, irmã faleceu, irmã já faleceu, filho faleceu, filho já faleceu, filha faleceu, filha já faleceu, avó faleceu, avó já faleceu, avô faleceu, avô já faleceu, tio faleceu, tio já faleceu, tia faleceu, tia já faleceu, ele faleceu, ele já faleceu, da minha mãe + faleceu, faleceu e a minha mãe, com a minha mãe + faleceu, da minha mãe morreu
  mood: bad
  say:
    - A minha mãe morreu quando eu tinha doze anos.
    - Perdi a minha mãe há muito tempo e ainda me dói.
    - Aí minha mãe faleceu e tudo mudou, né.
  remarks:
    - Sinto muito. Uma mãe faz sempre falta.
    - A falta de uma mãe não tem idade.
  past:
    - O que gosta mais de recordar da sua mãe?
    - Quem lhe deu apoio quando perdeu a sua mãe?
    - O que ficou em si da sua mãe?
  present:
    - O que gosta mais de recordar da sua mãe?
    - O que ficou em si da sua mãe?
lost_father:
  event: true
  words: pai morreu, pai faleceu, pai já morreu, pai já faleceu, papai morreu, papai faleceu, perdi o meu pai, perdi meu pai, morte do meu pai, morreu o meu pai, fiquei sem pai, pai veio a falecer, pai tinha morrido, pai tinha falecido, meu pai + faleceu, pai já cá não está, morreu me o pai, órfão de pai, órfã de pai
  unless: mãe faleceu, mãe já faleceu, marido faleceu, marido já faleceu, irmão faleceu, irmão já faleceu, irmã faleceu, irmã já faleceu, filho faleceu, filho já faleceu, filha faleceu, filha já faleceu, avó faleceu, avó já faleceu, avô faleceu, avô já faleceu, tio faleceu, tio já faleceu, tia faleceu, tia já faleceu, ela faleceu, ela já faleceu, do meu pai + faleceu, faleceu e o meu pai, com o meu pai + faleceu, do meu pai morreu
  mood: bad
  say:
    - O meu pai morreu novo, nem cinquenta anos tinha.
    - Depois da morte do meu pai a casa nunca mais foi a mesma.
    - Meu pai faleceu e a gente ficou sem chão.
  remarks:
    - Sinto muito. Perder um pai deixa marca.
    - A falta de um pai sente-se pela vida fora.
  past:
    - Que recordação guarda do seu pai?
    - Como é que a família seguiu em frente, sem o seu pai?
    - O que ficou em si do seu pai?
  present:
    - Que recordação guarda do seu pai?
    - O que ficou em si do seu pai?
lost_parents:
  event: true
  mood: bad
  words: pais morreram, pais faleceram, pais já morreram, pais já faleceram, perdi os meus pais, perdi meus pais, fiquei órfão, fiquei órfã, morte dos meus pais
  say:
    - Fiquei órfã muito pequenina.
    - Os meus pais morreram com um ano de diferença.
    - Meus pais já faleceram, os dois.
  remarks:
    - Os pais fazem falta em qualquer idade.
    - Sinto muito. Sem os pais, muita coisa muda.
  past:
    - Quem lhe deu amparo depois dessa perda?
    - Que recordação guarda dos seus pais?
    - O que ficou em si dos seus pais?
  present:
    - Que recordação guarda dos seus pais?
    - O que ficou em si dos seus pais?
lost_husband:
  event: true
  words: meu marido morreu, meu marido faleceu, marido já morreu, marido já faleceu, meu esposo faleceu, meu homem morreu, perdi o meu marido, perdi meu marido, morte do meu marido, morreu o meu marido, fiquei viúva, sou viúva, estou viúva, meu marido partiu, meu marido + morreu, meu marido + faleceu, meu homem + morreu, meu homem + faleceu, marido já cá não está, homem já cá não está, marido que Deus tem, homem que Deus tem, enviuvei + marido, morreu me o marido, morreu me o homem
  unless: pai morreu, pai faleceu, pai já morreu, pai já faleceu, mãe morreu, mãe faleceu, mãe já morreu, mãe já faleceu, irmão morreu, irmão faleceu, irmão já morreu, irmão já faleceu, irmã morreu, irmã faleceu, irmã já morreu, irmã já faleceu, filho morreu, filho faleceu, filho já morreu, filho já faleceu, filha morreu, filha faleceu, filha já morreu, filha já faleceu, sogro morreu, sogro faleceu, sogro já morreu, sogro já faleceu, sogra morreu, sogra faleceu, sogra já morreu, sogra já faleceu, avó morreu, avó faleceu, avó já morreu, avó já faleceu, avô morreu, avô faleceu, avô já morreu, avô já faleceu, tio morreu, tio faleceu, tio já morreu, tio já faleceu, tia morreu, tia faleceu, tia já morreu, tia já faleceu, cão morreu, cão faleceu, cão já morreu, cão já faleceu, ela morreu, ela faleceu, ela já morreu, ela já faleceu, amigo morreu, amigo faleceu, amigo já morreu, amigo já faleceu, vizinho morreu, vizinho faleceu, vizinho já morreu, vizinho já faleceu, vizinha morreu, vizinha faleceu, vizinha já morreu, vizinha já faleceu, do meu marido + morreu, do meu marido + faleceu, do meu homem + morreu, do meu homem + faleceu, morreu e o meu marido, faleceu e o meu marido, morreu e o meu homem, faleceu e o meu homem, com o meu marido + morreu, com o meu marido + faleceu, com o meu homem + morreu, com o meu homem + faleceu, quase morreu, não morreu, amiga morreu, amiga faleceu, primo morreu, primo faleceu, prima morreu, prima faleceu, cunhado morreu, cunhado faleceu, cunhada morreu, cunhada faleceu, colega morreu, colega faleceu, neto morreu, neto faleceu, neta morreu, neta faleceu, gato morreu, gato faleceu, gata morreu, gata faleceu, cadela morreu, cadela faleceu, morreu o pai, morreu a mãe, morreu o irmão, morreu a irmã, morreu um, morreu uma
  mood: bad
  say:
    - O meu marido morreu há seis anos.
    - Fiquei viúva muito nova, com dois filhos.
    - Depois que meu marido faleceu eu fiquei só.
  remarks:
    - Sinto muito. Deve fazer-lhe muita falta.
    - Lamento muito. Perder o marido muda a vida toda.
  past:
    - O que gosta de recordar do seu marido?
    - Quem lhe deu apoio quando perdeu o seu marido?
    - Quer contar-me como conheceu o seu marido?
  present:
    - O que gosta de recordar do seu marido?
    - Quer contar-me como conheceu o seu marido?
lost_wife:
  event: true
  words: minha mulher morreu, minha mulher faleceu, minha esposa morreu, minha esposa faleceu, mulher já morreu, mulher já faleceu, perdi a minha mulher, perdi minha esposa, morte da minha mulher, morreu a minha mulher, fiquei viúvo, sou viúvo, estou viúvo, minha mulher partiu, minha mulher + faleceu, minha esposa + faleceu, minha patroa + faleceu, minha mulher + morreu, minha esposa + morreu, mulher já cá não está, mulher que Deus tem, morreu me a mulher
  unless: pai morreu, pai faleceu, pai já morreu, pai já faleceu, mãe morreu, mãe faleceu, mãe já morreu, mãe já faleceu, irmão morreu, irmão faleceu, irmão já morreu, irmão já faleceu, irmã morreu, irmã faleceu, irmã já morreu, irmã já faleceu, filho morreu, filho faleceu, filho já morreu, filho já faleceu, filha morreu, filha faleceu, filha já morreu, filha já faleceu, sogro morreu, sogro faleceu, sogro já morreu, sogro já faleceu, sogra morreu, sogra faleceu, sogra já morreu, sogra já faleceu, avó morreu, avó faleceu, avó já morreu, avó já faleceu, avô morreu, avô faleceu, avô já morreu, avô já faleceu, tio morreu, tio faleceu, tio já morreu, tio já faleceu, tia morreu, tia faleceu, tia já morreu, tia já faleceu, cão morreu, cão faleceu, cão já morreu, cão já faleceu, ele morreu, ele faleceu, ele já morreu, ele já faleceu, amigo morreu, amigo faleceu, amigo já morreu, amigo já faleceu, vizinho morreu, vizinho faleceu, vizinho já morreu, vizinho já faleceu, vizinha morreu, vizinha faleceu, vizinha já morreu, vizinha já faleceu, da minha mulher + morreu, da minha mulher + faleceu, da minha esposa + morreu, da minha esposa + faleceu, morreu e a minha mulher, faleceu e a minha mulher, morreu e a minha esposa, faleceu e a minha esposa, com a minha mulher + morreu, com a minha mulher + faleceu, com a minha esposa + morreu, com a minha esposa + faleceu, quase morreu, não morreu, amiga morreu, amiga faleceu, primo morreu, primo faleceu, prima morreu, prima faleceu, cunhado morreu, cunhado faleceu, cunhada morreu, cunhada faleceu, colega morreu, colega faleceu, neto morreu, neto faleceu, neta morreu, neta faleceu, gato morreu, gato faleceu, gata morreu, gata faleceu, cadela morreu, cadela faleceu, morreu o pai, morreu a mãe, morreu o irmão, morreu a irmã, morreu um, morreu uma
  mood: bad
  say:
    - A minha mulher faleceu faz agora três anos.
    - Desde que fiquei viúvo, nada é igual.
    - Perdi minha esposa e foi muito duro.
  remarks:
    - Sinto muito. Deve fazer-lhe muita falta.
    - Lamento muito. Perder a mulher muda a vida toda.
  past:
    - O que gosta de recordar da sua mulher?
    - Quem lhe deu apoio quando perdeu a sua mulher?
    - Quer contar-me como conheceu a sua mulher?
  present:
    - O que gosta de recordar da sua mulher?
    - Quer contar-me como conheceu a sua mulher?
lost_son:
  event: true
  words: meu filho morreu, meu filho faleceu, perdi um filho, perdi o meu filho, perdi meu filho, morte do meu filho, morreu me um filho, morreu o meu filho, filho que morreu, filho que faleceu, filho já morreu, filho já faleceu, enterrei um filho
  mood: bad
  say:
    - Perdi um filho com vinte anos, num desastre.
    - O meu filho morreu e eu fiquei cá.
    - Meu filho faleceu, é uma dor que não passa.
  remarks:
    - Sinto muito. Não há palavras para essa dor.
    - Lamento muito. Um filho nunca se esquece.
  past:
    - Quer falar-me um pouco do seu filho?
    - Quem esteve ao seu lado quando perdeu o seu filho?
    - O que gosta de recordar do seu filho?
  present:
    - Quer falar-me um pouco do seu filho?
    - O que gosta de recordar do seu filho?
lost_daughter:
  event: true
  words: minha filha morreu, minha filha faleceu, perdi uma filha, perdi a minha filha, perdi minha filha, morte da minha filha, morreu me uma filha, morreu a minha filha, filha que morreu, filha que faleceu, filha já morreu, filha já faleceu, enterrei uma filha
  mood: bad
  say:
    - A minha filha morreu de doença, tão nova.
    - Perdi uma filha e nunca mais fui a mesma.
    - Tive uma filha que faleceu, sabe.
  remarks:
    - Sinto muito. Não há palavras para essa dor.
    - Lamento muito. Uma filha nunca se esquece.
  past:
    - Quer falar-me um pouco da sua filha?
    - Quem esteve ao seu lado quando perdeu a sua filha?
    - O que gosta de recordar da sua filha?
  present:
    - Quer falar-me um pouco da sua filha?
    - O que gosta de recordar da sua filha?
lost_baby:
  event: true
  mood: bad
  words: perdi o bebé, perdi o bebê, perdi um bebé, perdi a criança, perdi o neném, nasceu morto, nasceu morta, morreu à nascença, aborto espontâneo, morreram pequenos, morreram pequeninos, bebé morreu
  say:
    - Perdi o bebé aos sete meses.
    - O primeiro nasceu morto, era um menino.
    - Minha mãe teve dez, mas três morreram pequenos.
  remarks:
    - Sinto muito. É uma dor tantas vezes calada.
    - Lamento muito. Uma perda assim não se esquece.
  past:
    - Como é que a família viveu essa perda?
    - Havia com quem falar dessa perda, na altura?
    - O que trouxe algum consolo, depois dessa perda?
lost_brother:
  event: true
  mood: bad
  words: irmão morreu, irmão faleceu, irmão já morreu, irmão já faleceu, perdi um irmão, perdi o meu irmão, perdi meu irmão, morte do meu irmão, irmão que morreu, irmão que faleceu, morreu o meu irmão
  say:
    - O meu irmão morreu no inverno passado.
    - Tive um irmão que morreu ainda rapaz.
    - Meu irmão faleceu, era o mais chegado a mim.
  remarks:
    - Sinto muito. Perder um irmão custa.
    - Com um irmão vai parte da nossa história.
  past:
    - Que recordação guarda do seu irmão?
    - Como é que a família viveu a perda do seu irmão?
    - Quer falar-me um pouco do seu irmão?
lost_sister:
  event: true
  mood: bad
  words: irmã morreu, irmã faleceu, irmã já morreu, irmã já faleceu, perdi uma irmã, perdi a minha irmã, perdi minha irmã, morte da minha irmã, irmã que morreu, irmã que faleceu, morreu a minha irmã
  say:
    - A minha irmã faleceu há dois meses.
    - Perdi a minha irmã, que era a minha confidente.
    - Eu tinha uma irmã que morreu novinha.
  remarks:
    - Sinto muito. Perder uma irmã custa.
    - Com uma irmã vai parte da nossa história.
  past:
    - Que recordação guarda da sua irmã?
    - Como é que a família viveu a perda da sua irmã?
    - Quer falar-me um pouco da sua irmã?
lost_grandparent:
  event: true
  mood: bad
  words: avó morreu, avó faleceu, avô morreu, avô faleceu, avós morreram, avós faleceram, vó morreu, vó faleceu, morte da minha avó, morte do meu avô, perdi a minha avó, perdi o meu avô
  say:
    - A minha avó morreu tinha eu dez anos.
    - Quando o meu avô faleceu, veio a aldeia toda.
    - Minha vó faleceu e eu senti muito.
  remarks:
    - Os avós deixam muita saudade.
    - Sinto muito. Os avós fazem falta numa família.
  past:
    - Que lembranças ficaram dos seus avós?
    - Como é que a família viveu essa perda?
    - O que ficou dos seus avós na família?
lost_friend:
  event: true
  mood: bad
  words: amigo morreu, amiga morreu, amigo faleceu, amiga faleceu, morreu + amiga, morreu + amigo, perdi um amigo, perdi uma amiga, vizinha morreu, vizinho morreu, colega morreu, colega faleceu
  say:
    - Morreu uma grande amiga minha, soube ontem.
    - O meu melhor amigo faleceu no mês passado.
    - Perdi um amigo muito querido, sabe.
  remarks:
    - Sinto muito. Quem nos acompanha faz falta.
    - Lamento muito. Uma amizade deixa um lugar vazio.
  past:
    - O que gosta de recordar dessa amizade?
    - Como começou essa amizade?
    - Tem tido com quem falar dessa perda?
outlived_everyone:
  event: true
  mood: bad
  words: já morreram todos, já morreram todas, morreram quase todos, só resto eu, só fiquei eu, só sobrei eu, já se foram todos, já partiram todos, já morreu tudo, irmãos já morreram, amigos já morreram
  say:
    - Éramos sete e só resto eu.
    - Os do meu tempo já morreram todos.
    - Da minha turma só sobrei eu, né.
  remarks:
    - Custa ver partir os do nosso tempo.
    - São muitas despedidas para uma pessoa só.
  past:
    - Dos que já partiram, de quem se lembra mais vezes?
    - Que bom momento guarda de quando estavam todos?
    - Quem lhe vai fazendo companhia agora?
  present:
    - Dos que já partiram, de quem se lembra mais vezes?
    - Que bom momento guarda de quando estavam todos?
how_parents_met:
  event: true
  words: pais conheceram se, pais se conheceram, pai conheceu a minha mãe, pai conheceu minha mãe, mãe conheceu o meu pai, mãe conheceu meu pai, pais casaram, pais se casaram
  say:
    - Os meus pais conheceram-se numa romaria.
    - Os meus pais casaram muito novos.
    - Meu pai conheceu minha mãe lá na roça.
  remarks:
    - É aí que começa a história de uma família.
    - Cada casal tem o seu começo.
  past:
    - O que achavam as famílias do namoro dos seus pais?
    - Como foi o começo de vida dos seus pais?
    - Como se davam os seus pais um com o outro?
family_resemblance:
  event: true
  words: saio ao meu pai, saio à minha mãe, saí ao meu pai, saí à minha mãe, puxei ao meu pai, puxei à minha mãe, puxei meu pai, puxei minha mãe, sai a mim, saiu a mim, parecido comigo, parecida comigo, cara chapada
  say:
    - Nisso saio ao meu pai, que era igualzinho.
    - A minha neta é muito parecida comigo.
    - Eu puxei minha mãe, todo mundo fala.
  remarks:
    - Quem sai aos seus não degenera.
    - Há traços que atravessam gerações.
  past:
    - Na sua família, as parecenças são mais de cara ou feitio?
    - Que outros traços correm na família?
    - Quem costumava reparar nessa parecença?
  present:
    - Na sua família, as parecenças são mais de cara ou feitio?
    - Que outros traços correm na família?
lived_with_child:
  event: true
  words: morar com a minha filha, morar com o meu filho, viver com a minha filha, viver com o meu filho, vivia com a minha filha, vivia com o meu filho, moro com minha filha, moro com meu filho, vivo com a minha filha, vivo com o meu filho
  say:
    - Depois fui viver com a minha filha, para Almada.
    - Antes de vir para aqui vivia com o meu filho.
    - Hoje eu moro com minha filha, né.
  remarks:
    - Partilhar a casa pede jeito de todos.
    - Em casa dos filhos, os hábitos são outros.
  past:
    - Como era o dia a dia, com as gerações juntas em casa?
    - O que tinha de melhor viver com a família?
    - Custou habituar-se a partilhar a casa?
  present:
    - O que tem de melhor viver com a família?
    - Como é o dia a dia, com as gerações juntas em casa?
children_left_home:
  event: true
  words: filhos saíram de casa, filho saiu de casa, filha saiu de casa, filhos cresceram, filhos já estão criados, filhos estão criados, filhos + vida deles, filhos já casaram
  say:
    - Os filhos cresceram e cada um foi à sua vida.
    - Quando a minha filha saiu de casa, ficou um silêncio.
    - Meus filhos já estão criados, né.
  remarks:
    - Os filhos crescem num instante.
    - Quando os filhos saem, a casa muda.
  past:
    - Como foi ver os filhos seguir o seu caminho?
    - O que mudou nos seus dias, com os filhos criados?
    - De que sente falta, do tempo dos filhos pequenos?
  present:
    - Como é ver os filhos seguir o seu caminho?
    - De que sente falta, do tempo dos filhos pequenos?
lost_grandchild:
  event: true
  mood: bad
  words: neto morreu, neta morreu, neto faleceu, neta faleceu, perdi um neto, perdi uma neta, perdi o meu neto, perdi a minha neta
  say:
    - Perdi um neto num desastre de mota.
    - A minha neta morreu com vinte anos.
    - Meu neto faleceu, tão novinho.
  remarks:
    - Sinto muito. É uma dor muito grande.
    - Lamento muito. É uma perda que abala a família.
  past:
    - Quer falar-me um pouco de quem perdeu?
    - Quem tem estado ao seu lado nessa dor?
    - Que momento em família gosta de recordar?
lost_other_relative:
  event: true
  mood: bad
  words: tio morreu, tia morreu, tio faleceu, tia faleceu, primo morreu, prima morreu, sogra morreu, sogro morreu, sogra faleceu, sogro faleceu, cunhado morreu, cunhada morreu, cunhado faleceu, cunhada faleceu, sobrinho morreu, madrinha morreu
  say:
    - A minha tia morreu e a casa ficou fechada.
    - O meu cunhado faleceu no mês passado.
    - Aí minha sogra faleceu, né.
  remarks:
    - Sinto muito. Cada pessoa deixa a sua falta.
    - Lamento. Uma perda assim toca a família toda.
  past:
    - Que lembrança guarda dessa pessoa da família?
    - Como é que a família viveu essa perda?
    - Quer falar-me um pouco dessa pessoa?
