# Model-written.
follow_ups:
  question:
    - Isso não sei dizer. O que lhe apetecia comer?
    - De refeições não sei nada, infelizmente. Já tem fome?
  neutral:
    - Conte-me mais. E como anda o apetite?
    - Estou a ouvir. O que lhe sabe melhor à mesa?
    - Por falar em comida, de que pratos gosta mais?
  good:
    - Que bom! Comer com gosto é uma alegria. Conte-me mais.
    - Ainda bem. O que lhe sabe melhor?
    - Que bom. É dos seus preferidos?
  bad:
    - Lamento. Quer contar-me mais?
    - Compreendo. Já disse isso a alguém?
    - Que pena. O que lhe saberia bem?
words: almoço almoçar almocei jantar jantei lanche lanchar comer comi comida refeição fome apetite
exchanges:
  - say:
      - Tenho fome.
      - Estou com fome.
      - Estou cheia de fome.
      - Apetece-me comer qualquer coisa.
      - Quero comer.
    reply:
      - O que lhe apetecia comer?
      - Tem alguma coisa à mão, ou alguém a quem pedir?
      - Então são horas de um petisco. O que lhe sabia bem?
  - say:
      - Não tenho fome.
      - Não me apetece comer.
      - Ando sem apetite.
      - Perdi o apetite.
      - Quase não comi.
    reply:
      - Compreendo. É só hoje, ou já vem de trás?
      - Há alguma coisa que ainda lhe saiba bem?
      - Se continuar assim, diga a quem cuida de si. Como se sente?
    mood: bad
  - say:
      - Já almocei.
      - Acabei de almoçar.
      - Já comi.
      - Já jantei.
      - Acabei agora de jantar.
      - Já lanchei.
    reply:
      - E o que comeu?
      - Bom proveito! Soube-lhe bem?
      - E estava bom?
  - say:
      - Ainda não almocei.
      - Ainda não comi nada.
      - Ainda não jantei.
      - Não tomei o pequeno-almoço.
      - Ainda não lanchei.
      - Ainda não tomei café.
    reply:
      - E já tem fome?
      - O que lhe apetecia comer?
      - Convém não ficar muito tempo sem comer. Tem alguma coisa pronta?
  - say:
      - Vou almoçar.
      - Vou jantar.
      - Está na hora do almoço.
      - Vou comer.
      - Vou lanchar.
      - O jantar está na mesa.
      - Vou tomar o pequeno-almoço.
      - Estou à espera do almoço.
      - Vou comer uma sopa.
      - Vou comer qualquer coisa.
    reply:
      - Bom apetite! Já sabe o que vai ser?
      - Bom proveito! Depois conte-me se estava bom.
      - Que lhe saiba bem! O que lhe apetece?
  - say:
      - Estou a almoçar.
      - Estou a comer.
      - Estou a jantar.
      - Estou a lanchar.
    reply:
      - Bom apetite! O que é?
      - Bom proveito. Está a saber-lhe bem?
      - Coma com calma, que eu espero.
  - say:
      - Já tomei o pequeno-almoço.
      - Ao pequeno-almoço comi torradas.
      - De manhã como pão com manteiga.
      - Tomei café com leite e pão.
    reply:
      - É bom começar assim o dia. É sempre o mesmo?
      - E soube-lhe bem?
      - Como era o pequeno-almoço na sua infância?
  - say:
      - O almoço estava muito bom.
      - A comida estava ótima.
      - O jantar soube-me bem.
      - Comi muito bem.
      - Estava delicioso.
      - A sopa estava boa.
    reply:
      - Ainda bem! O que lhe soube melhor?
      - Que bom. Quem cozinhou?
      - Comer com gosto é uma alegria. É dos seus pratos preferidos?
    mood: good
  - say:
      - A comida não presta.
      - O almoço estava mau.
      - Não gostei do jantar.
      - A sopa estava fria.
      - A comida não tem sabor.
      - A comida estava salgada.
      - A carne estava dura.
      - O café estava frio.
      - A comida é sempre a mesma.
      - O arroz estava sem sal.
    reply:
      - Que pena. O que lhe apetecia em vez disso?
      - Assim não dá gosto. Já disse a quem cozinha?
      - Lamento. Como é que gosta da comida?
    mood: bad
  - say:
      - O que é o almoço?
      - O que há para o jantar?
      - O que vamos comer hoje?
      - Qual é a ementa?
      - A que horas é o almoço?
      - O que há de sobremesa?
    reply:
      - Não sei a ementa nem o horário. O que gostava que fosse?
      - Isso não sei dizer. Já tem fome?
      - Não tenho essa informação. O que lhe apetecia?
  - say:
      - Não sei o que fazer para o jantar.
      - O que hei de cozinhar hoje?
      - O que me sugere para o almoço?
      - O que hei de comer?
    reply:
      - O que tem em casa?
      - Uma sopa calha sempre bem. O que lhe apetece?
      - Apetece-lhe mais peixe ou carne?
  - say:
      - Comi demais.
      - Estou cheia.
      - Fiquei a abarrotar.
      - Comi de mais.
    reply:
      - É sinal de que estava bom! O que foi?
      - Agora é descansar um bocadinho. O que comeu?
      - Acontece. E sente-se bem?
  - say:
      - Comi peixe ao almoço.
      - Hoje almocei frango com arroz.
      - O jantar foi sopa.
      - Comi carne com batatas.
      - O almoço foi bacalhau.
      - Ontem jantei uma omelete.
      - Ao almoço comi massa.
      - Comi uma laranja.
      - Comi sopa.
      - Ao jantar comi só fruta.
      - Lanchei pão com queijo.
    reply:
      - E soube-lhe bem?
      - Estava ao seu gosto?
      - E é coisa de que goste?
  - say:
      - Hoje o almoço é peixe.
      - Vou comer frango ao jantar.
      - Logo vamos comer sardinhas.
      - Amanhã há cozido.
    reply:
      - E é coisa de que goste?
      - Que lhe saiba bem! Como gosta mais desse prato?
      - Bom apetite, quando for a hora. É dos seus preferidos?
  - say:
      - Apetecia-me um bolo.
      - Apetece-me uma sopa.
      - Quem me dera umas sardinhas.
      - Já comia um bocado de queijo.
      - Quero comer chocolate.
      - Tenho vontade de comer fruta.
      - Apetece-me um gelado.
    reply:
      - Há apetites assim! Há quanto tempo não come disso?
      - E onde comeu o melhor de todos?
      - Já disse a alguém que lhe apetece?
  - say:
      - Estou de dieta.
      - Não posso comer doces.
      - Tenho de comer sem sal.
      - O médico proibiu-me os fritos.
    reply:
      - Isso custa. De que sente mais falta?
      - Não é fácil. E do que pode comer, o que lhe sabe melhor?
      - É preciso força de vontade. Como se tem dado?
    mood: bad
  - say:
      - Custa-me mastigar.
      - A placa magoa-me.
      - Já não tenho dentes.
    reply:
      - Isso tira o gosto de comer. Já falou com o dentista?
      - Que incómodo. O que consegue comer melhor?
      - Lamento. Quem lhe prepara a comida já sabe?
    mood: bad
  - say:
      - Não gosto de comer sozinha.
      - Como sempre sozinho.
      - Cozinhar só para mim não tem graça.
    reply:
      - A comida sabe melhor com companhia. Com quem gostava de almoçar?
      - Compreendo. Como eram as refeições antigamente?
      - Isso custa. Há alguém que pudesse convidar?
    mood: bad
  - say:
      - Fui almoçar fora.
      - Fomos a um restaurante.
      - Ontem jantei fora.
    reply:
      - E o que escolheu?
      - Que tal estava a comida?
      - É bom variar. Com quem foi?
  - say:
      - Vou almoçar fora.
      - Vamos jantar ao restaurante.
      - Quero ir a um restaurante.
    reply:
      - Bom programa! O que lhe apetece pedir?
      - Tem algum restaurante preferido?
      - Que bom. É alguma ocasião especial?
  - say:
      - Já almoçou?
      - Tens fome?
      - Tu comes?
      - Queres comer alguma coisa?
      - É servido?
      - Já jantaste?
      - Quer um café?
      - O que comeste hoje?
      - O que vais almoçar?
      - Tens sede?
      - Queres beber alguma coisa?
    reply:
      - Obrigado, mas os robôs não comem nem bebem. O que lhe apetece a si?
      - Eu só gasto eletricidade! E já comeu hoje?
      - Não como nem bebo, mas gosto de falar de comida. De que gosta mais?
  - say:
      - Qual é a tua comida preferida?
      - Gosta de bacalhau?
      - Gostas de chocolate?
      - De que comida gostas?
      - Qual é o seu prato favorito?
      - Gostas de café?
      - Qual é o seu doce preferido?
      - Qual é a tua bebida preferida?
      - Gostas de vinho?
      - O que gostas de comer?
    reply:
      - Nunca provei nada, sou um robô. E qual é o seu sabor preferido?
      - Eu não como nem bebo, por isso confio no seu gosto. O que recomenda?
      - Só conheço os sabores de ouvir falar. De que gosta mais?
  - say:
      - Não quero comer.
      - Não quero almoçar.
      - Hoje não janto.
    reply:
      - Está bem. É falta de apetite, ou a comida não agrada?
      - Compreendo. Sente-se bem?
      - Há alguma coisa que lhe apetecesse?
  - say:
      - Vou pôr a mesa.
      - Estou a descascar batatas.
      - Vou aquecer a sopa.
    reply:
      - Está quase na hora, então. O que vai ser?
      - Vá com calma. Para quantos é?
      - E já há apetite?
  - say:
      - Costumo jantar cedo.
      - À noite como só uma sopa.
      - Almoço sempre ao meio-dia.
      - Como pouco.
    reply:
      - Sempre teve esse hábito?
      - E qual é a refeição que lhe sabe melhor?
      - Costuma ter companhia à mesa?
  - say:
      - Bom apetite.
      - Bom proveito.
      - Bom almoço.
    reply:
      - Obrigado, mas eu não como. Bom apetite para si!
      - Agradeço, mas a refeição é toda sua. O que vai ser?
      - Para si é que é! Já tem fome?
    mood: good
