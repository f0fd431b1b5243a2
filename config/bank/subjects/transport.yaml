# Subjects of conversation: getting about. Model-written.
walked_far:
  event: true
  words: quilómetros a pé, quilômetros a pé, léguas a pé, horas a pé, hora a pé, ia a pé, íamos a pé, ia se a pé, vinha a pé, tudo a pé, iam a pé
  say:
    - Fazia seis quilómetros a pé todos os dias.
    - Não havia transportes, ia-se a pé para todo o lado.
    - A gente ia a pé, era mais de uma hora de caminhada.
  remarks:
    - Dantes as pernas eram o transporte de muita gente.
    - A pé, as distâncias eram outras.
  past:
    - Como era esse caminho que se fazia a pé?
    - Quem fazia companhia nesse caminho a pé?
    - E quando chovia, como se fazia o caminho?
donkey:
  words: burro, burra, burros, burrinho, burrinha, jumento, jegue, jerico, burrito
  unless: sou burro, sou burra, era burro, era burra, muito burro, muito burra, de burro não, orelhas de burro, pra burro
  say:
    - Íamos à feira com o burro carregado.
    - O meu pai tinha uma carroça e uma mula.
    - A gente buscava água no lombo do jumento.
  remarks:
    - Um burro era uma grande ajuda numa casa.
    - Cada burro tem o seu feitio.
  past:
    - O que é que o burro costumava carregar?
    - O burro era manso ou teimoso?
    - Chegou a andar de burro?
  present:
    - O burro é manso ou teimoso?
    - Chegou a andar de burro?
bicycle:
  words: bicicleta, bicicletas, pasteleira + pedalar, pedalar, pedalava
  say:
    - Ia para o trabalho de bicicleta, fizesse sol ou chuva.
    - Aprendi a andar de bicicleta na do meu irmão.
    - Meu sonho era ganhar uma bicicleta.
  remarks:
    - Uma bicicleta dá muita liberdade.
    - A bicicleta levou muita gente a muito lado.
  past:
    - Que passeio de bicicleta lhe ficou na memória?
    - Como era essa bicicleta?
    - Como foi aprender a andar de bicicleta?
  present:
    - Que lembranças lhe traz uma bicicleta?
    - Chegou a aprender a andar de bicicleta?
motorbike:
  words: mota, motas, motorizada, motorizadas, moto, motocicleta, lambreta, zundapp, famel
  say:
    - Comprei uma motorizada com o primeiro dinheiro.
    - Íamos os três na mota, com o miúdo no meio.
    - Ele ia me buscar de moto.
  remarks:
    - A mota levou muita gente a muito lado.
    - Andar de mota pede equilíbrio e atenção.
  past:
    - Que viagem de mota lhe ficou na memória?
    - Como era essa mota?
    - Houve alguma aventura com essa mota?
  present:
    - O que acha de andar de mota?
    - Como é essa mota?
first_car:
  event: true
  words: primeiro carro, comprei um carro, comprámos um carro, comprei o carro, comprou um carro, primeiro automóvel
  mood: good
  say:
    - O meu primeiro carro foi um Fiat em segunda mão.
    - Quando comprámos um carro foi uma festa.
    - Meu pai comprou um carro, um fusca azul.
  remarks:
    - Um carro muda a vida de uma família.
    - O primeiro carro não se esquece.
  past:
    - Qual foi o primeiro passeio nesse carro?
    - Como era esse carro?
    - O que disseram os vizinhos, ao ver o carro?
car:
  words: carro, carros, automóvel, automóveis, carrinha, carocha, fusca
  unless: carro de bois, carro de boi, carro de mão, carro elétrico, carro alegórico, carro de som, carros de bois
  say:
    - Naquele tempo quase não passavam carros.
    - Íamos todos no carro, apertados, até à praia.
    - O carro do meu pai vivia quebrando.
  remarks:
    - Os carros mudaram muito com os anos.
    - Cada carro tem as suas histórias.
  past:
    - Como eram as viagens de carro nessa altura?
    - Que viagem de carro lhe ficou na memória?
    - Havia muita gente com carro nessa altura?
  present:
    - Gosta de andar de carro?
    - Que passeio de carro lhe sabia bem dar?
learned_to_drive:
  event: true
  words: tirei a carta, tirar a carta, carta de condução, aprendi a conduzir, aprendi a guiar, aprendi a dirigir, carteira de motorista, exame de condução
  say:
    - Tirei a carta já com quarenta anos.
    - Aprendi a conduzir na tropa.
    - Eu aprendi a dirigir no caminhão do meu tio.
  remarks:
    - Saber conduzir dá outra independência.
    - Aprender a conduzir mexe com os nervos.
  past:
    - Como foram as primeiras vezes ao volante?
    - O que era mais difícil, ao aprender a conduzir?
    - O que mudou com a carta de condução?
  present:
    - Que conselho dá a quem começa a conduzir?
    - O que acha da maneira como hoje se conduz?
stopped_driving:
  event: true
  words: deixei de conduzir, já não conduzo, deixei de guiar, já não guio, parei de dirigir, não dirijo mais, tiraram me a carta, já não posso conduzir
  mood: bad
  say:
    - Deixei de conduzir por causa da vista.
    - Já não conduzo, dependo dos outros para tudo.
    - Eu parei de dirigir faz uns três anos.
  remarks:
    - Largar o volante custa a muita gente.
    - Deixar de conduzir muda muito os dias.
  past:
    - Aonde gostava mais de ir, quando conduzia?
    - De que sente mais falta, desde que não conduz?
    - Qual foi a viagem mais bonita que fez ao volante?
  present:
    - Aonde gostava mais de ir, quando conduzia?
    - De que sente mais falta, desde que não conduz?
train:
  words: comboio, comboios, trem, trens, automotora, locomotiva, maria fumaça, apeadeiro, estação de comboios
  say:
    - A viagem de comboio levava a noite inteira.
    - Ouvia-se o comboio a apitar lá ao fundo.
    - A gente pegava o trem bem cedinho, lotado.
  remarks:
    - O comboio ligou muitas terras e muitas vidas.
    - Os comboios têm muito que contar.
  past:
    - Como se passava o tempo numa viagem de comboio?
    - O que se via da janela do comboio?
    - O que se levava para comer no comboio?
  present:
    - Do que gosta mais numa viagem de comboio?
    - Que viagem de comboio gostava de fazer?
tram:
  words: o elétrico, no elétrico, de elétrico, os elétricos, carro elétrico, bonde, bondes, guarda freio, do elétrico, Carris
  say:
    - Apanhava o elétrico para a Baixa todas as manhãs.
    - Os rapazes iam pendurados no elétrico.
    - Naquela época ainda tinha bonde na avenida.
  remarks:
    - Os elétricos dão outra graça a uma cidade.
    - O elétrico tem um andar muito seu.
  past:
    - Como era andar de elétrico nesse tempo?
    - Por onde passava esse elétrico?
    - Que gente se encontrava no elétrico?
  present:
    - Do que gosta mais num passeio de elétrico?
    - Que percurso de elétrico acha mais bonito?
bus:
  words: autocarro, autocarros, ônibus, rodoviária, pau de arara
  say:
    - Só havia uma camioneta por dia para a vila.
    - Apanhava dois autocarros para chegar ao trabalho.
    - Foram três dias de ônibus até chegar aqui.
  remarks:
    - Num autocarro encontra-se gente de toda a espécie.
    - Quem anda de autocarro aprende a esperar.
  past:
    - Como eram os autocarros nessa altura?
    - Como se passava o tempo no autocarro?
    - E quando se perdia o autocarro, como se fazia?
  present:
    - Que tal são os autocarros por esses lados?
    - Aonde dá jeito ir de autocarro?
ship:
  words: navio, navios, paquete, de barco, cacilheiro, transatlântico, porão, convés
  unless: a ver navios, porão da casa
  say:
    - Fomos de navio, foram doze dias de mar.
    - Atravessava o rio de barco todos os dias.
    - Meus avós vieram de navio, na terceira classe.
  remarks:
    - Uma viagem por água fica na memória.
    - De barco, o tempo passa de outra maneira.
  past:
    - Como se passava o tempo a bordo?
    - Como era a chegada, depois da viagem de barco?
    - Enjoava-se muito nesse barco?
  present:
    - Como se dá com as viagens de barco?
    - Que viagem de barco gostava de fazer?
aeroplane:
  words: avião, aviões, aeroporto, hospedeira, aeromoça, aviação, helicóptero
  say:
    - A primeira vez que andei de avião ia cheia de medo.
    - Fomos ao aeroporto só para ver os aviões.
    - Eu nunca tinha entrado num avião.
  remarks:
    - Voar ainda hoje tem o seu espanto.
    - O avião encurtou muito as distâncias.
  past:
    - Que impressão lhe faziam os aviões, nesse tempo?
    - Como eram as viagens de avião nessa altura?
    - Que viagem de avião lhe ficou na memória?
  present:
    - O que acha de andar de avião?
    - Aonde gostava de ir de avião?
roads:
  words: estrada, estradas, alcatrão, asfalto, terra batida, caminho de cabras, autoestrada, rodovia
  say:
    - A estrada era de terra batida, no inverno era só lama.
    - Quando chegou o alcatrão, a aldeia mudou.
    - Não tinha asfalto, era uma poeira danada.
  remarks:
    - Uma estrada muda a vida de uma terra.
    - As estradas mudaram muito com os anos.
  past:
    - Que movimento havia na estrada, nessa altura?
    - Quem é que passava por essa estrada?
    - Como ficava a estrada no inverno?
  present:
    - Como estão as estradas por esses lados?
    - Qual é a estrada mais bonita que conhece?
no_transport:
  event: true
  words: não havia transportes, não havia transporte, não tinha transporte, não havia carros, não tínhamos carro, não tinha condução, não havia estrada, não havia estradas
  say:
    - Não havia transportes, ficávamos ali isolados.
    - Não tínhamos carro, nem ninguém tinha.
    - Não tinha condução pra chegar na cidade.
  remarks:
    - Sem transporte, tudo fica mais longe.
    - Muitas terras viviam longe de tudo.
  past:
    - Sem transporte, como se fazia para ir mais longe?
    - E numa aflição, como se chegava ao médico?
    - O que mudou quando passou a haver transporte?
country_bus:
  words: camioneta, camionetas, a carreira + apanhar, a carreira + apanhava, a carreira + passava
  say:
    - Só havia uma camioneta por dia para a vila.
    - Apanhava a camioneta às sete da manhã.
    - Viemos de camioneta, com os cestos no tejadilho.
  remarks:
    - A camioneta ligava as aldeias ao resto do mundo.
    - Na camioneta viajava de tudo um pouco.
  past:
    - Como era uma viagem na camioneta?
    - A camioneta demorava muito a chegar?
    - O que é que as pessoas levavam na camioneta?
  present:
    - Para onde costumava ir de camioneta?
cart:
  words: carroça, carroças, charrete, mula, mulas, almocreve
  say:
    - Íamos à vila na carroça do meu pai.
    - A mula puxava a carroça carregada de sacos.
    - A gente ia de charrete para a cidade.
  remarks:
    - De carroça, ia-se ao passo do animal.
    - As carroças carregaram muita coisa por esses caminhos.
  past:
    - Como era andar de carroça por esses caminhos?
    - Quem é que guiava a carroça?
    - Demorava-se muito, de carroça?
