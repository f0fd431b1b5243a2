# Subjects of conversation: birth, names and childhood. Model-written.
own_birth:
  event: true
  words: nasci em casa, quando nasci, quando eu nasci, dia em que nasci, nasci de sete meses, nasci antes do tempo, meu nascimento, fui registado, fui registada, fui registrado, fui registrada
  say:
    - Nasci em casa, numa noite de temporal.
    - Quando eu nasci, o meu pai andava fora.
    - Eu fui registrado só dois anos depois, né.
  remarks:
    - Cada nascimento tem a sua história.
    - Do nosso nascimento, só sabemos o que nos contam.
  past:
    - Quem é que lhe contava a história do seu nascimento?
    - Como era a vida da sua família quando nasceu?
    - Quem já havia lá em casa quando nasceu?
given_name:
  words: origem do meu nome, deram me o nome, puseram me o nome, me deu o nome, escolheu o nome, escolheu o meu nome, pôs me o nome, nome de batismo, sobrenome, nome de família, mesmo nome
  say:
    - Puseram-me o nome da minha madrinha.
    - Foi o meu pai que escolheu o nome.
    - Meu sobrenome vem do lado da minha mãe.
  remarks:
    - Um nome traz sempre alguma história atrás.
    - Os nomes dizem muito de uma família.
  past:
    - Há mais alguém com o seu nome, na família?
    - Que nomes se repetem na sua família?
    - Sempre gostou do seu nome?
  present:
    - Há mais alguém com o seu nome, na família?
    - Que nomes se repetem na sua família?
nickname:
  words: alcunha, alcunhas, chamavam me, me chamavam de, me chamam de, apelidaram, diminutivo, toda a gente me chama, chamam me, tratam me por, meu apelido era
  say:
    - Lá na terra todos tinham alcunha, eu era o Ruço.
    - Chamavam-me a Carriça, por ser pequenina.
    - Meu apelido era Tico, todo mundo me chamava assim.
  remarks:
    - Há nomes que pegam para a vida toda.
    - Uma alcunha, quando pega, custa a largar.
  past:
    - Na sua família, havia mais alguém com alcunha?
    - Que alcunhas havia na sua terra?
    - As pessoas levavam a bem as alcunhas?
  present:
    - Na sua família, há mais alguém com alcunha?
    - Que alcunhas havia na sua terra?
childhood:
  words: infância, meninice, eu era criança, eu era pequeno, eu era pequena, eu era miúdo, eu era miúda, eu era menino, eu era menina, em pequeno, em pequena, em criança, em miúdo, em miúda, tempo de criança, eu era garoto, eu era moleque, era cachopo, era catraio, era catraia, era gaiato, era gaiata, era garota, era pequenina, era pequenino, em cachopo, em cachopa, em garoto, em garota, em catraio, em menina, em pequenina, em pequenino, quando era criança, quando era pequeno, quando era pequena, quando era miúdo, quando era miúda, éramos pequenos, éramos crianças, éramos miúdos
  say:
    - Quando eu era pequena andava sempre na rua.
    - A minha infância foi passada na aldeia.
    - Quando eu era criança era tudo diferente, né.
  remarks:
    - O que se vive em criança fica muito tempo.
    - Em criança, o mundo tem outro tamanho.
  past:
    - E a que gostava de brincar, em criança?
    - Com quem passava mais tempo, em criança?
    - Que cheiro ou sabor lhe lembra a infância?
    - O que mais gostava de fazer, em criança?
  present:
    - Que lembrança da infância lhe vem mais vezes à ideia?
    - Que cheiro ou sabor lhe lembra a infância?
happy_childhood:
  event: true
  mood: good
  words: infância + feliz, infância muito boa, infância foi boa, infância foi muito boa, infância + maravilhosa, infância + gostosa, criança feliz, boa infância, infância bonita
  say:
    - Tive uma infância muito feliz, apesar de tudo.
    - Fui uma criança feliz, à solta pelos campos.
    - Minha infância foi muito boa, nossa.
  remarks:
    - Uma boa infância aquece a vida inteira.
    - São lembranças boas de ter à mão.
  past:
    - Qual é a lembrança mais bonita da sua infância?
    - Que dia da infância gostava de viver outra vez?
    - Quem lhe deu mais alegrias na infância?
hard_childhood:
  event: true
  mood: bad
  words: não tive infância, infância + difícil, infância + dura, infância + triste, infância + sofrida, não tinha tempo para brincar, nunca brinquei
  say:
    - Eu não tive infância, foi só trabalhar.
    - A minha infância foi muito dura, nem é bom lembrar.
    - Minha infância foi bem sofrida, viu.
  remarks:
    - Muitas crianças tiveram de crescer cedo demais.
    - Nenhuma criança devia passar por tanto.
  past:
    - O que lhe dava alguma alegria, em criança?
    - Quem lhe dava carinho, em criança?
    - O que mais lhe fez falta na infância?
playing:
  words: brincar, brincava, brincávamos, brincavam, brincadeiras, brinquei, brincando na rua
  unless: estou a brincar, está a brincar, estava a brincar, não é para brincar, um brinco
  say:
    - Brincávamos na rua até ser noite.
    - As nossas brincadeiras eram com o que havia.
    - A gente brincava muito no quintal, né.
  remarks:
    - Com pouco se fazia uma brincadeira.
    - A brincar, as crianças esquecem as horas.
  past:
    - Qual era a sua brincadeira preferida?
    - Quem eram os seus companheiros de brincadeira?
    - Qual era o melhor sítio para brincar?
    - Até que horas se podia andar na brincadeira?
  present:
    - Com quem costumava brincar, em criança?
    - Que brincadeira do seu tempo ensinava às crianças de hoje?
street_games:
  words: jogar às escondidas, brincar às escondidas, brincávamos às escondidas, esconde esconde, pega pega, à apanhada, cabra cega, à macaca, amarelinha, saltar à corda, pular corda, jogo do lenço, saltar ao eixo, brincar de roda, cantigas de roda
  say:
    - Jogávamos à macaca e à cabra-cega no adro.
    - Passava as tardes a saltar à corda.
    - Era pega-pega, esconde-esconde, essas coisas.
  remarks:
    - Bastava um largo e uns quantos miúdos.
    - Esses jogos passavam dos maiores para os pequenos.
  past:
    - Com quem brincava a esses jogos de rua?
    - Quem se juntava para esses jogos?
    - Os rapazes e as raparigas jogavam juntos?
  present:
    - Em qual desses jogos de criança tinha mais jeito?
    - Como se explicava esse jogo a uma criança de hoje?
toys:
  words: brinquedo, brinquedos, carrinho de rolamentos, carrinho de rolimã, carrinhos de lata, carrinho de madeira, fisga, estilingue, papagaio de papel, soltar pipa, empinar pipa
  say:
    - Os brinquedos éramos nós que os fazíamos, de cana e cortiça.
    - Tive um carrinho de rolamentos feito pelo meu irmão.
    - A gente fazia estilingue, ia soltar pipa.
  remarks:
    - Muitos brinquedos faziam-se em casa.
    - Um brinquedo simples podia durar a infância toda.
  past:
    - Os brinquedos emprestavam-se, ou cada um guardava o seu?
    - Com que materiais se faziam os brinquedos?
    - Houve algum brinquedo que sempre quis ter?
  present:
    - Que diferença vê entre os brinquedos de hoje e os seus?
    - De que brinquedo guarda melhor lembrança?
dolls:
  words: boneca, bonecas, bonequinha, bonequinhas, boneca de trapos, brincar às casinhas, brincar de casinha
  say:
    - A minha boneca era de trapos, com olhos de botão.
    - Só tive uma boneca, de papelão, e desfez-se na água.
    - A gente fazia boneca de espiga de milho.
  remarks:
    - Uma boneca podia ser um tesouro.
    - Às bonecas ganhava-se muita afeição.
  past:
    - Costumava dar-se nome às bonecas?
    - Quem fazia a roupa das bonecas?
    - Como se brincava com as bonecas?
  present:
    - Como eram as bonecas do seu tempo?
    - Que boneca lhe ficou mais na memória?
marbles_and_tops:
  words: pião, piões, berlinde, berlindes, bolinha de gude, bola de gude, caricas
  say:
    - Ninguém me ganhava ao pião.
    - Andava sempre com os bolsos cheios de berlindes.
    - A gente jogava bolinha de gude na rua de terra.
  remarks:
    - Eram jogos que pediam boa mão.
    - Eram jogos que cabiam num bolso.
  past:
    - Quem lhe ensinou os truques do pião ou do berlinde?
    - Com quem jogava ao pião ou ao berlinde?
    - Onde se arranjavam os piões e os berlindes?
mischief:
  words: traquinas, traquinices, travessuras, travessura, diabruras, levado da breca, levada da breca, pregar partidas, pregávamos partidas, reguila, arteiro, arteira, sapeca, aprontava, roubar fruta, ir aos ninhos, maroteiras, traquina, malandrice, malandrices
  say:
    - Eu era muito traquinas, só fazia diabruras.
    - Íamos roubar fruta ao quintal do padre.
    - Eu aprontava muito quando era moleque.
  remarks:
    - As traquinices dão sempre boas histórias.
    - Para a traquinice nunca faltou imaginação.
  past:
    - Os crescidos chegavam a descobrir essas traquinices?
    - Quem costumava ter a ideia das traquinices?
    - O que acontecia quando se descobria a traquinice?
  present:
    - E no seu tempo, que traquinices se faziam?
    - Qual foi a sua maior traquinice?
punished_as_child:
  event: true
  mood: bad
  words: tareia, tareias, sova, sovas, surra, surras, de castigo, pai batia, mãe batia, pai me batia, mãe me batia, apanhava do meu pai, apanhava da minha mãe, puxão de orelhas, chinelada
  say:
    - Levei uma tareia do meu pai que nunca mais esqueci.
    - Por qualquer coisa ficávamos de castigo.
    - Minha mãe batia, dava cada surra na gente.
  remarks:
    - Os castigos podiam ser bem duros.
    - Há castigos que ficam muito tempo na memória.
  past:
    - O que pensa hoje desses castigos?
    - Havia quem acudisse, na hora do castigo?
    - Que coisas davam direito a castigo?
childhood_chores:
  event: true
  words: ajudava a minha mãe, ajudava minha mãe, ajudava o meu pai, ajudava meu pai, ajudar a minha mãe, ajudar minha mãe, ajudar o meu pai, ajudar meu pai, ajudava os meus pais, ajudar em casa, ajudava em casa, fazer recados
  say:
    - Depois da escola ajudava a minha mãe em tudo.
    - Desde pequeno que ia ajudar o meu pai.
    - A gente tinha que ajudar em casa, né.
  remarks:
    - Em casa, todas as mãos faziam falta.
    - As obrigações começavam bem cedo.
  past:
    - Que tarefa lhe dava mais gosto, quando ajudava a família?
    - Qual era a tarefa que mais lhe custava?
    - O que aprendeu a ajudar os seus pais?
minded_siblings:
  event: true
  words: tomava conta + irmãos, tomar conta + irmãos, cuidava dos meus irmãos, cuidar dos meus irmãos, cuidar dos irmãos, criei os meus irmãos, criar os meus irmãos, olhar pelos meus irmãos
  say:
    - Com oito anos já tomava conta dos meus irmãos.
    - Fui eu que criei os meus irmãos mais novos.
    - Eu ficava em casa pra cuidar dos meus irmãos.
  remarks:
    - Era muita responsabilidade para tão pouca idade.
    - Muitos irmãos foram criados por outros irmãos.
  past:
    - Como fazia para entreter os seus irmãos?
    - Qual dos irmãos lhe dava mais trabalho?
    - Sobrava-lhe tempo para si, a cuidar dos irmãos?
childhood_home:
  words: casa onde nasci, casa onde cresci, casa dos meus pais, casa da minha infância, nossa casa era, casa onde eu nasci, casa onde fui criada, casa onde fui criado, nossa casa tinha, casa da minha mãe + tinha
  say:
    - A casa onde nasci era de pedra, com a loja por baixo.
    - A casa dos meus pais só tinha dois quartos.
    - Nossa casa era de barro, bem simples.
  remarks:
    - Há casas que se sabem de cor.
    - A casa onde se cresce fica na memória.
  past:
    - Como era a cozinha da casa onde cresceu?
    - O que se via da porta da casa onde cresceu?
    - Onde dormiam todos, na casa onde cresceu?
  present:
    - Que recordação guarda melhor dessa casa?
    - Qual era o seu canto preferido nessa casa?
  sad:
    - Que boa recordação guarda dessa casa?
storytelling:
  words: contava histórias, contavam histórias, contar histórias, contava história, contar história, ouvir histórias, lendas, lenda, lobisomem, lobisomens, lengalengas, causos, histórias de bruxas
  say:
    - A minha avó contava histórias de bruxas ao serão.
    - Havia lá uma lenda de uma moura encantada.
    - Meu pai contava história de lobisomem pra gente.
  remarks:
    - Uma história bem contada prende qualquer um.
    - Muitas histórias só viviam de boca em boca.
  past:
    - Qual era a história que mais gostava de ouvir?
    - Em que alturas se contavam essas histórias?
    - Alguma dessas histórias metia medo?
  present:
    - Que história gosta mais de contar?
    - Quem contava melhor histórias, na sua família?
upbringing:
  words: educação que, fui educado, fui educada, ensinaram me a respeitar, respeitar os mais velhos, respeito pelos mais velhos, pedir a bênção, pedia a bênção, boa educação, boas maneiras, bons exemplos
  say:
    - Fui educada a respeitar os mais velhos.
    - Pedia a bênção aos meus pais antes de me deitar.
    - A educação que meus pais deram foi essa, né.
  remarks:
    - O que se aprende em casa vai connosco.
    - Cada casa tinha as suas regras.
  past:
    - Quem era mais exigente com a educação, lá em casa?
    - Como se mostrava respeito aos mais velhos?
    - Quem lhe deu o maior exemplo, em casa?
  present:
    - O que é, para si, uma boa educação?
    - Que ensinamento de casa lhe serviu mais pela vida fora?
orphanage:
  words: orfanato, orfanatos, casa pia, casa do gaiato, asilo de crianças, roda dos expostos
  say:
    - Puseram-me num orfanato aos seis anos.
    - O meu pai foi criado na Casa Pia.
    - Fiquei no orfanato até os quatorze, né.
  remarks:
    - Muitas crianças cresceram longe de uma família.
    - Crescer numa casa dessas marca uma vida.
  past:
    - Como passavam o dia as crianças do orfanato?
    - Quem dava carinho às crianças, no orfanato?
    - Faziam-se amizades no orfanato?
spoilt_child:
  event: true
  words: fui mimada, fui mimado, muito mimada, muito mimado, menina do papá, menino da mamã, menina dos olhos, muito mimo, paparicada, paparicado
  say:
    - Fui muito mimada, era a única rapariga.
    - Eu era a menina dos olhos do meu pai.
    - Eu fui muito paparicado pela minha vó.
  remarks:
    - O mimo também é uma forma de carinho.
    - O mimo de criança não se esquece.
  past:
    - De que mimo de criança tem mais saudades?
    - Quem dava mais mimo, na família?
    - Havia ciúmes por causa desses mimos?
nursery:
  words: creche, infantário, jardim de infância, pré escola, pré primária
  say:
    - No meu tempo não havia creche, os miúdos iam connosco.
    - O pequenino já anda no infantário.
    - Eu deixava as crianças na creche e ia trabalhar.
  remarks:
    - Os pequeninos pedem sempre alguém por perto.
    - Nessas idades, aprende-se todos os dias.
  past:
    - Como se entretinham as crianças pequenas, nesse tempo?
    - Como passavam o dia os mais pequenos?
    - Custava deixar os pequenos ao cuidado de outros?
  present:
    - Quem olhava pelos mais pequenos, no seu tempo?
    - O que acha que as crianças ganham na creche?
