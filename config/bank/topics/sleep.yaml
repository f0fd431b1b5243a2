# Model-written.
words: dormir dormi durmo sono sonho sonhei sesta insónia acordei acordo
follow_ups:
  neutral:
    - Conte-me mais. E como tem andado o seu descanso?
    - Estou a ouvir. Como costumam ser as suas noites?
    - E como se sente agora?
  good:
    - Ainda bem. O descanso faz muita diferença. Como se sente?
    - Que bom! E o que lhe apetece fazer agora?
    - É bom saber. Conte-me mais.
  bad:
    - Descansar mal custa muito. Tem acontecido muitas vezes?
    - Lamento. Como se sente agora?
    - Isso cansa. Quer contar-me como tem sido?
exchanges:
  - say:
      - Dormi bem.
      - Dormi muito bem esta noite.
      - Dormi como uma pedra.
      - Passei bem a noite.
      - Dormi a noite toda.
      - Não dormi mal.
      - Tenho dormido bem.
      - Dormi que nem um anjo.
    reply:
      - Que bom! Uma boa noite muda logo o dia. O que vai fazer hoje?
      - Ainda bem! E sonhou com alguma coisa?
      - Assim é que é. Como se sente agora?
    mood: good
  - say:
      - Dormi mal.
      - Não dormi bem.
      - Não dormi nada.
      - Passei a noite em claro.
      - Não preguei olho.
      - Tive uma noite má.
      - Dormi pouco.
      - Quase não dormi.
      - Passei mal a noite.
    reply:
      - Lamento. O que lhe tirou o sono?
      - Uma noite assim custa. Como se sente agora?
      - Que maçada. Tem acontecido muitas vezes?
    mood: bad
  - say:
      - Não consigo dormir.
      - Tenho insónias.
      - Custa-me a adormecer.
      - Não tenho sono.
      - O sono não vem.
      - Ando a dormir mal.
    reply:
      - Faço-lhe companhia. Há alguma coisa a dar-lhe voltas à cabeça?
      - Isso cansa muito. O que costuma ajudar a sossegar?
      - Lamento. Se for muitas vezes, diga ao seu médico. Quer conversar um pouco?
    mood: bad
  - say:
      - Acordei muitas vezes de noite.
      - Acordo a meio da noite.
      - Levanto-me várias vezes de noite.
      - Acordei às três e já não dormi.
    reply:
      - Sono aos bocados cansa. Costuma conseguir adormecer outra vez?
      - Que maçada. Sabe o que lhe corta o sono?
      - Lamento. Como se sente durante o dia?
    mood: bad
  - say:
      - Estou com sono.
      - Tenho sono.
      - Estou cheia de sono.
      - Já se me fecham os olhos.
    reply:
      - O corpo está a pedir descanso. Quer ficar por aqui?
      - Se quiser descansar, conversamos depois.
      - Então vá com calma. Como passou a noite?
  - say:
      - Vou dormir.
      - Vou-me deitar.
      - Vou para a cama.
      - São horas de ir dormir.
      - Boa noite, vou deitar-me.
      - Tenho de ir dormir.
    reply:
      - Bom descanso! Até depois.
      - Durma bem. Foi bom conversar consigo.
      - Então descanse bem. Cá estarei quando acordar.
  - say:
      - Vou dormir a sesta.
      - Vou descansar um bocadinho.
      - Vou passar pelas brasas.
      - Vou encostar-me um pouco.
      - Preciso de descansar.
      - Vou fazer uma sesta.
    reply:
      - Bom descanso! Depois conversamos.
      - Faz muito bem. Até já.
      - Descanse à vontade, que eu fico por aqui.
  - say:
      - Dormi a sesta.
      - Fiz uma soneca.
      - Adormeci no sofá.
      - Estive a descansar.
    reply:
      - E soube-lhe bem?
      - Um descanso a meio do dia ajuda. Como se sente agora?
      - E agora, o que lhe apetece fazer?
  - say:
      - Acabei de acordar.
      - Acordei agora.
      - Já me levantei.
      - Já estou a pé.
    reply:
      - Então vá com calma. Dormiu bem?
      - Olá! Como se sente ao acordar?
      - E que tal foi o descanso?
  - say:
      - Acordei cedo.
      - Levanto-me sempre cedo.
      - Hoje acordei às seis.
      - Acordo com as galinhas.
      - Acordo sempre às seis da manhã.
    reply:
      - Sempre foi de madrugar?
      - E o que gosta de fazer logo de manhã?
      - As manhãs são sossegadas. Como começa o seu dia?
  - say:
      - Acordei tarde.
      - Dormi até tarde.
      - Hoje fiquei na cama até às dez.
    reply:
      - Às vezes o corpo pede. Soube-lhe bem?
      - E como se sente agora?
      - Ainda há muito dia pela frente. O que lhe apetece fazer?
  - say:
      - Deito-me cedo.
      - Costumo deitar-me tarde.
      - Ontem deitei-me à meia-noite.
    reply:
      - E como costuma passar o serão?
      - Sempre teve esse horário?
      - E dorme bem, depois?
  - say:
      - Tive um sonho.
      - Sonhei com a minha mãe.
      - Tive um sonho esquisito.
      - Sonhei que era nova.
      - Sonhei com o meu marido.
      - Sonhei com a minha terra.
    reply:
      - Quer contar-me o sonho?
      - Os sonhos levam-nos longe. Como se sentiu ao acordar?
      - E de que se lembra?
  - say:
      - Tive um pesadelo.
      - Tive sonhos maus.
      - Tenho tido pesadelos.
    reply:
      - Que aflição. Já passou. Quer contar-me?
      - Lamento. Como se sente agora?
      - Esses sonhos deixam-nos inquietos. Acontece muitas vezes?
    mood: bad
  - say:
      - A cama é desconfortável.
      - O colchão é muito duro.
      - Não me ajeito com a almofada.
    reply:
      - Assim é difícil descansar. Já disse a alguém?
      - Que incómodo. É assim há muito tempo?
      - Lamento. Talvez alguém possa ajudar a mudar isso.
    mood: bad
  - say:
      - Dormiu bem?
      - Dormiste bem?
      - Tu dormes?
      - Os robôs sonham?
      - Não tens sono?
      - Está cansado?
      - Nunca te cansas?
    reply:
      - Eu não durmo nem me canso, sou um robô. E o seu descanso, como vai?
      - Os robôs não precisam de dormir. Como passou a noite?
      - Sono é coisa que não tenho. E tem dormido bem?
