# Subjects of conversation: history and public life. Model-written.
military_service:
  words: tropa, serviço militar, quartel, recruta, exército, inspeção militar, ir às sortes, fui às sortes, sargento, furriel, alferes, soldado, soldados, força aérea, magala, fiz + tropa, andei + tropa, fui + tropa
  unless: quartel dos bombeiros
  say:
    - Fiz a tropa em Tomar, foram três anos.
    - O meu irmão estava no quartel e só vinha ao fim de semana.
    - Eu servi o exército com dezoito anos.
  remarks:
    - A tropa marcou a vida de muitos rapazes.
    - A vida militar tem regras muito suas.
  past:
    - O que é que custava mais na tropa?
    - Que histórias ficaram desse tempo de tropa?
    - Como era a comida no quartel?
    - Ficaram amizades do tempo da tropa?
  present:
    - Acha que a tropa faz falta aos rapazes de hoje?
    - O que é que a vida militar ensina?
went_to_war:
  event: true
  words: fui para a guerra, estive na guerra, andei na guerra, fui mobilizado, fui para o ultramar, estive no ultramar, combati, fiz a tropa em angola, fiz a tropa na guiné, fiz a tropa em moçambique, estive + na Guiné, estive + no mato, andei + na Guiné, andei + no mato, tropa + Guiné + fiz, tropa + Angola + fiz, tropa + Moçambique + fiz
  mood: bad
  say:
    - Fui mobilizado para a Guiné com vinte e um anos.
    - Estive na guerra em Angola, vinte e seis meses no mato.
    - Andei na guerra e vi coisas que não conto a ninguém.
  remarks:
    - Quem esteve na guerra não a esquece.
    - Foi muito o que se pediu a esses rapazes.
  past:
    - O que lhe dava ânimo, nesse tempo de guerra?
    - Como foi o dia em que voltou para casa?
    - Ficou com amigos entre os camaradas desse tempo?
colonial_war:
  words: guerra colonial, ultramar, guerra + angola, guerra + guiné, guerra + moçambique, guerra de áfrica, madrinha de guerra, ex combatente, antigos combatentes, foi para a guerra
  mood: bad
  say:
    - O meu irmão foi para a guerra e a minha mãe não dormia.
    - Os rapazes da aldeia iam todos para o Ultramar.
    - Fui madrinha de guerra de dois soldados.
  remarks:
    - Essa guerra entrou em quase todas as casas.
    - Foram anos de muita aflição para as famílias.
  past:
    - Como é que as famílias viviam esse tempo de guerra?
    - Como chegavam as notícias de quem estava na guerra?
    - Como era o regresso dos soldados à terra?
war:
  words: segunda guerra, grande guerra, guerra mundial, guerra civil, tempo da guerra, durante a guerra, por causa da guerra, bombardeamento, refugiados
  mood: bad
  say:
    - No tempo da guerra faltava tudo.
    - O meu avô esteve na Grande Guerra, em França.
    - Meus pais fugiram por causa da guerra.
  remarks:
    - Numa guerra quem mais sofre é o povo.
    - Uma guerra deixa marcas por muitos anos.
  past:
    - Como é que essa guerra se sentia no dia a dia?
    - O que se contava em casa sobre a guerra?
    - Como se ia sabendo notícias da guerra?
  present:
    - As notícias de guerra mexem muito consigo?
    - O que gostava que os mais novos soubessem sobre a guerra?
lived_in_africa:
  event: true
  words: vivi em angola, vivi em moçambique, vivi em áfrica, vivíamos em angola, vivíamos em moçambique, vivemos em angola, vivemos em moçambique, fomos para angola, fomos para moçambique, fomos para áfrica, nasci em angola, nasci em moçambique, vivi em luanda, vivi em lourenço marques
  say:
    - Vivi em Angola vinte anos, foi lá que casei.
    - Fomos para Moçambique quando eu era pequena.
    - Vivi em Luanda, tínhamos lá a nossa vida.
  remarks:
    - Quem viveu em África guarda muitas lembranças.
    - Anos passados em África marcam uma vida.
  past:
    - Como era o seu dia a dia em África?
    - Que cheiros e sabores lhe ficaram de África?
    - De que tem mais saudades, desse tempo em África?
africa:
  words: áfrica
  unless: galinha de angola, como são tomé, capoeira angola
  say:
    - O meu tio esteve muitos anos em Angola.
    - Em Moçambique a terra era vermelha e o calor muito.
    - A família dela veio de Cabo Verde.
  remarks:
    - África está na história de muitas famílias.
    - África é um mundo de terras diferentes.
  past:
    - O que mais ouviu contar sobre África?
    - Que histórias ficaram dessa terra africana?
    - Como se viajava para África nesse tempo?
  present:
    - O que lhe vem à ideia quando pensa em África?
    - Tem alguém seu ligado a África?
returned_from_africa:
  event: true
  words: retornado, retornada, retornados, descolonização, ponte aérea + angola, viemos de angola, viemos de moçambique, viemos de áfrica, deixámos lá tudo
  mood: bad
  say:
    - Viemos de Angola em setenta e cinco, só com uma mala.
    - Chamavam-nos retornados, e eu nem cá tinha nascido.
    - Deixámos lá tudo, a casa, a loja, tudo.
  remarks:
    - Muita gente teve de recomeçar do nada.
    - Deixar uma vida para trás custa muito.
  past:
    - Como foi recomeçar a vida em Portugal?
    - Quem deu a mão a quem chegava de África?
    - O que é que se conseguiu trazer de África?
dictatorship:
  words: salazar, estado novo, ditadura, antigo regime, marcelo caetano, fascismo, regime militar, mocidade portuguesa, outra senhora
  unless: uma outra senhora, a outra senhora que
  say:
    - No tempo do Salazar não se podia abrir a boca.
    - Cresci na ditadura, era tudo proibido.
    - Na época do regime militar a gente tinha medo.
  remarks:
    - Quem viveu esse tempo é que o sabe contar.
    - Era um país muito diferente do de hoje.
  past:
    - Em que é que o regime se notava no dia a dia?
    - Falava-se de política em casa, no tempo da ditadura?
    - O que é que os mais novos deviam saber desse tempo?
secret_police:
  words: pide, polícia política, censura, lápis azul, preso político, presos políticos, tarrafal, bufos, clandestinidade, exilado, exílio, dops
  mood: bad
  say:
    - A PIDE foi buscar o meu tio de madrugada.
    - Havia bufos em todo o lado, falava-se baixinho.
    - Tinha censura, e muitos amigos foram pro exílio.
  remarks:
    - Custa viver com medo de falar.
    - Esse medo marcou muitas famílias.
  past:
    - Que cuidados se tinham ao falar, nesse tempo?
    - Como se sabia em quem se podia confiar?
    - Como foi poder enfim falar sem medo?
prison:
  words: prisão, na cadeia, da cadeia, foi preso, foi presa, fui preso, fui presa, esteve preso, estive preso, presídio, penitenciária
  unless: prisão de ventre, cadeia de lojas, cadeia de supermercados
  mood: bad
  say:
    - O meu pai esteve preso dois anos.
    - Fui preso e nem me disseram porquê.
    - Ele foi preso e a gente ia visitar no domingo.
  remarks:
    - A prisão pesa também em quem fica cá fora.
    - A falta de liberdade é dura de levar.
  past:
    - Como é que a família viveu esse tempo da prisão?
    - O que ajudou a aguentar esse tempo?
    - Houve quem desse apoio, nessa altura da prisão?
april_revolution:
  words: 25 de abril, vinte e cinco de abril, revolução dos cravos, revolução de abril, capitães de abril, depois da revolução, dia da revolução, salgueiro maia
  unless: ponte 25 de abril, ponte vinte e cinco de abril
  say:
    - No 25 de Abril estava a trabalhar e mandaram-nos para casa.
    - Depois do vinte e cinco de Abril mudou tudo.
    - Soubemos da revolução de Abril pela rádio.
  remarks:
    - O 25 de Abril mudou muita coisa no país.
    - Cada pessoa tem o seu 25 de Abril.
  past:
    - O que mudou na sua vida com o 25 de Abril?
    - Como lhe chegou a notícia do 25 de Abril?
    - Como estavam as ruas nesses dias de Abril?
  present:
    - O que significa para si o 25 de Abril?
    - O que gostava que os mais novos soubessem do 25 de Abril?
cooperative:
  words: cooperativa, cooperativas
  say:
    - Trabalhei na cooperativa depois da revolução.
    - Entregávamos o leite na cooperativa.
    - A gente montou uma cooperativa lá no bairro.
  remarks:
    - Numa cooperativa, uns dependem dos outros.
    - As cooperativas juntaram o esforço de muita gente.
  past:
    - Como se tomavam as decisões na cooperativa?
    - Como se repartia o que a cooperativa dava?
  present:
    - Que vantagem vê numa cooperativa?
voting:
  words: votar, votei, votava, votámos, eleição, eleições, mesa de voto, direito de voto, direito ao voto, urnas
  say:
    - A primeira vez que votei estive três horas na fila.
    - No domingo há eleições.
    - Naquela eleição todo mundo foi votar.
  remarks:
    - O voto custou muito a ganhar.
    - Nas eleições, cada voto conta o mesmo.
  past:
    - Como era o ambiente num dia de eleições?
    - Como foi a primeira vez que pôde votar?
    - Discutiam-se muito as eleições lá em casa?
  present:
    - O que significa para si poder votar?
    - Costuma acompanhar as eleições?
politics:
  words: política, políticos, o governo, do governo, deputado, deputados, primeiro ministro, presidente da república, parlamento, partido político, comício, militante, democracia
  unless: polícia política, governo da casa
  say:
    - Lá em casa discutia-se muito política.
    - Os políticos prometem muito e fazem pouco.
    - Eu me envolvi com política ainda estudante.
  remarks:
    - A política mexe com a vida de todos.
    - Em política, opiniões nunca faltam.
  past:
    - Como se vivia a política nessa altura?
    - Onde é que se discutia política?
    - O que é que o povo mais pedia aos políticos?
  present:
    - Se mandasse no país, de que tratava primeiro?
    - Para si, o que faz um bom político?
local_council:
  words: junta de freguesia, presidente da junta, câmara municipal, presidente da câmara, vereador, vereadora, autarca, regedor, prefeitura, prefeito
  say:
    - Estive oito anos na junta de freguesia.
    - Fomos falar com o presidente da câmara por causa da água.
    - A prefeitura prometeu arrumar a rua.
  remarks:
    - Quem governa a terra tem o povo à porta.
    - As decisões da autarquia sentem-se logo na terra.
  past:
    - O que é que o povo mais pedia à autarquia?
    - Que melhoramentos se conseguiram para a terra?
    - Era fácil falar com quem mandava na terra?
  present:
    - O que é que faz mais falta nessa terra?
    - Acha que a autarquia ouve as pessoas?
protest:
  words: manifestação, manifestações, protesto, protestos, passeata, passeatas, abaixo assinado, reivindicar, reivindicação, reivindicações
  say:
    - Fomos todos à manifestação, a rua ia cheia.
    - Fizemos um abaixo-assinado para ter escola.
    - A gente organizou uma passeata pra reivindicar moradia.
  remarks:
    - Juntas, as pessoas fazem-se ouvir.
    - Protestar pede coragem e união.
  past:
    - Como é que as pessoas se juntaram para esse protesto?
    - O que se queria conseguir com esse protesto?
    - Em que é que deu essa luta?
  present:
    - O que pensa desse protesto?
    - Por que causa acha que vale a pena lutar?
association:
  words: associação, associações, coletividade, coletividades, casa do povo, sociedade recreativa, comissão de moradores, centro comunitário, ong, projeto social
  say:
    - Fui da direção da coletividade muitos anos.
    - Juntávamo-nos todos na Casa do Povo.
    - A gente fundou uma associação de moradores.
  remarks:
    - Uma associação vive de quem lhe dá tempo.
    - As coletividades juntam muita gente.
  past:
    - Que momento dessa associação lhe ficou mais na memória?
    - Quem é que puxava por essa associação?
    - Que diferença fez essa associação na vida das pessoas?
  present:
    - Que atividades tem essa associação?
    - Que diferença faz essa associação na vida das pessoas?
volunteering:
  words: voluntariado, voluntária, trabalho voluntário, como voluntário, fui voluntário, cruz vermelha, cáritas, banco alimentar, ajudar os pobres, vicentinas
  say:
    - Fiz voluntariado no hospital depois de me reformar.
    - A minha filha ajuda no Banco Alimentar.
    - Eu fazia trabalho voluntário com as crianças.
  remarks:
    - Dar tempo aos outros vale muito.
    - Há muita coisa que só anda com voluntários.
  past:
    - O que dava mais satisfação nesse voluntariado?
    - Houve alguém que ficasse na memória, desse voluntariado?
    - Como nasceu essa vontade de ajudar?
  present:
    - O que acha que faz um bom voluntário?
    - O que é que se recebe, quando se ajuda os outros?
smuggling:
  words: contrabando, contrabandista, contrabandistas, guarda fiscal, carabineiros, candonga
  say:
    - Na raia vivia tudo do contrabando.
    - Levavam café para Espanha de noite, a fugir à guarda fiscal.
    - O meu pai foi contrabandista, passava o rio com a carga.
  remarks:
    - O contrabando foi o sustento de muitas casas.
    - A fronteira guarda muitas histórias.
  past:
    - Como se aprendiam os caminhos do contrabando?
    - Como se fazia para escapar aos guardas?
    - Que histórias se contavam dos contrabandistas?
rationing:
  words: racionamento, racionado, racionada, senhas + pão, senhas + açúcar, bichas + pão, filas + pão, mercado negro
  mood: bad
  say:
    - No racionamento íamos de madrugada para a fila do pão.
    - O açúcar era por senhas e não chegava para nada.
    - Era tudo racionado, até o querosene.
  remarks:
    - Custa viver com tudo contado.
    - O racionamento obrigava a muita espera e muita conta.
  past:
    - O que fazia mais falta no tempo do racionamento?
    - Como se fazia render o pouco que havia?
    - Quem é que ia para as filas?
women_then:
  words: mulheres não podiam, mulher não podia, autorização do marido, direitos das mulheres, direitos da mulher, machismo, machista, feminismo, mulher não trabalhava
  say:
    - As mulheres não podiam sair do país sem autorização do marido.
    - Naquele tempo a mulher não podia nada.
    - Tinha muito machismo, mulher não trabalhava fora.
  remarks:
    - A vida das mulheres mudou muito.
    - As regras não eram iguais para homens e mulheres.
  past:
    - Como é que as mulheres davam a volta a essas regras?
    - Quando sentiu que a vida das mulheres começou a mudar?
    - Conheceu alguma mulher que não se deixasse ficar?
  present:
    - O que acha que melhorou mais na vida das mulheres?
    - O que acha que ainda falta mudar para as mulheres?
discrimination:
  words: preconceito, preconceitos, racismo, racista, discriminação, discriminado, discriminada, discriminados
  mood: bad
  say:
    - Lá fora sentíamos o preconceito por sermos portugueses.
    - Havia muito racismo, e ninguém falava disso.
    - Eu fui discriminada por causa da minha cor.
  remarks:
    - Ninguém merece ser tratado como menos.
    - O preconceito deixa marcas fundas.
  past:
    - Como é que se enfrentava esse preconceito?
    - Houve quem se pusesse contra essa injustiça?
    - Acha que esse preconceito mudou com os anos?
  present:
    - O que acha que ajuda a vencer o preconceito?
    - Acha que hoje há menos preconceito do que dantes?
