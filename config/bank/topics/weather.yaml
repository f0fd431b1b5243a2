# Model-written.
follow_ups:
  question:
    - Não sei como está o tempo, nem tenho a previsão. Como lhe parece o céu?
    - De meteorologia não sei nada, infelizmente. De que tempo gosta mais?
  neutral:
    - O tempo mexe connosco. Como gosta mais dos dias?
    - E o que gosta de fazer em dias assim?
    - Eu não vejo lá para fora. Conte-me mais.
  good:
    - Que bom! Como gosta de aproveitar dias assim?
    - Isso anima. O que lhe apetece fazer?
    - Ainda bem. Conte-me mais.
  bad:
    - O tempo às vezes não ajuda. Como se sente?
    - Que maçada. Está confortável onde está?
    - Compreendo. O que costuma fazer em dias assim?
words: tempo chova chuva chover chove choveu sol frio calor vento nevoeiro trovoada neve nublado temporal
exchanges:
  - say:
      - Está um dia lindo.
      - Hoje está sol.
      - Está bom tempo.
      - Que belo dia.
      - O céu está azul.
      - Está um dia bonito.
      - Que lindo dia de sol.
      - Está um sol lindo.
      - Está um dia de primavera.
      - Está um bom dia para passear.
    reply:
      - Que bom! Apetece-lhe ir apanhar um bocadinho de ar?
      - Um dia assim anima logo. Como o quer aproveitar?
      - Que maravilha. O que vê da sua janela?
    mood: good
  - say:
      - Está a chover.
      - Chove muito.
      - Hoje está de chuva.
      - Não pára de chover.
      - Choveu a noite toda.
      - Chove a cântaros.
      - Ontem choveu muito.
      - Chove sem parar.
    reply:
      - Dia de chuva pede aconchego. O que gosta de fazer quando chove?
      - A chuva faz falta aos campos. Gosta de a ouvir?
      - Então é bom tempo para conversar. Tinha pensado sair?
  - say:
      - Está mau tempo.
      - O dia está feio.
      - Está um tempo horrível.
      - Não está bom tempo.
      - Que dia tão cinzento.
      - Hoje não há sol.
    reply:
      - Dias assim pedem um cantinho confortável. Como vai passar o tempo?
      - O tempo mexe com a disposição. Como se sente?
      - Melhores dias virão. Quer conversar um bocadinho?
    mood: bad
  - say:
      - Está nublado.
      - O céu está encoberto.
      - Parece que vai chover.
      - Vem aí chuva.
      - Dizem que amanhã chove.
      - O céu está cinzento.
    reply:
      - E tinha planos para sair?
      - Costuma adivinhar o tempo pelo céu?
      - Logo se vê. O que gosta de fazer em dias assim?
  - say:
      - Está frio.
      - Hoje está muito frio.
      - Que frio!
      - Está um gelo lá fora.
      - Arrefeceu muito.
      - Hoje está fresquinho.
    reply:
      - Então agasalhe-se bem. Está confortável aí dentro?
      - Com frio sabe bem uma coisa quente. O que lhe apetece?
      - Como se aqueciam antigamente em sua casa?
  - say:
      - Tenho frio.
      - Estou com frio.
      - Estou gelada.
      - Tenho os pés frios.
      - A casa está fria.
    reply:
      - Tem uma manta ou um casaco à mão?
      - Não fique com frio. Há alguém a quem pedir um agasalho?
      - Que desconforto. Está assim há muito tempo?
    mood: bad
  - say:
      - Está calor.
      - Hoje está muito calor.
      - Que calor!
      - Está abafado.
      - Está um dia muito quente.
    reply:
      - Convém ter sombra e água por perto. Como se dá com o calor?
      - Tem um sítio fresco onde estar?
      - E como se refrescavam antigamente?
  - say:
      - Tenho calor.
      - Estou cheia de calor.
      - Não aguento este calor.
      - Estou a morrer de calor.
    reply:
      - Tem água à mão e um sítio mais fresco?
      - O calor cansa muito. Se se sentir mal, chame alguém.
      - Que desconforto. Alguém pode ajudar a refrescar a sala?
    mood: bad
  - say:
      - Está muito vento.
      - Que ventania.
      - O vento não pára.
      - Está uma ventania.
    reply:
      - Com vento está-se melhor dentro de casa. Ouve-se muito?
      - Na sua terra também fazia muito vento?
      - E tinha pensado sair?
  - say:
      - Está a trovejar.
      - Que trovoada.
      - Vem aí um temporal.
      - Houve uma tempestade.
    reply:
      - As trovoadas impõem respeito. Fazem-lhe impressão?
      - O melhor é ficar dentro de casa. Está tudo bem por aí?
      - O que se fazia em sua casa quando trovejava?
  - say:
      - Está nevoeiro.
      - Não se vê nada com o nevoeiro.
      - Hoje há neblina.
    reply:
      - Costuma levantar mais tarde, por aí?
      - Fica tudo com outro ar. Gosta de dias assim?
      - Então é dia de ir com calma. Tinha planos?
  - say:
      - Está a nevar.
      - Nevou na serra.
      - Na minha terra nevava muito.
    reply:
      - A neve muda tudo. Que recordações lhe traz?
      - Lembra-se da primeira vez que viu neve?
      - E gosta de neve, ou só de a ver de longe?
  - say:
      - Já não chove.
      - Parou de chover.
      - O sol já abriu.
      - O tempo melhorou.
      - Hoje não está frio.
      - Hoje não está a chover.
    reply:
      - Ainda bem! Apetece-lhe ir espreitar lá fora?
      - Que bom. Como quer aproveitar?
      - Assim o dia fica mais leve. O que vai fazer?
    mood: good
  - say:
      - Como está o tempo?
      - Vai chover hoje?
      - Que tempo vai fazer amanhã?
      - Está frio lá fora?
      - Quantos graus estão?
      - Está sol?
      - Preciso de levar guarda-chuva?
      - Amanhã faz sol?
      - Será que vai chover?
      - Que tempo faz hoje?
      - Como vai estar o tempo?
    reply:
      - Não sei como está o tempo, nem tenho a previsão. O que se vê da janela?
      - Não recebo a meteorologia, infelizmente. Está a pensar sair?
      - Isso não consigo saber. Como lhe parece o céu?
  - say:
      - Gosto do verão.
      - O verão é a minha estação preferida.
      - Adoro os dias de verão.
    reply:
      - Dias compridos! Como eram os seus verões?
      - O que gosta mais de fazer no verão?
      - E onde passava o verão?
    mood: good
  - say:
      - Gosto da primavera.
      - Já cheira a primavera.
      - Chegou a primavera.
    reply:
      - Fica tudo em flor. De que gosta mais nessa altura?
      - Já viu andorinhas este ano?
      - É uma estação bonita. Que recordações lhe traz?
    mood: good
  - say:
      - Gosto do outono.
      - Chegou o outono.
      - No outono caem as folhas.
    reply:
      - Tempo de castanhas e de vindimas. O que lhe lembra?
      - As cores ficam tão bonitas. De que gosta mais?
      - Como era o outono na sua terra?
  - say:
      - Não gosto do inverno.
      - Detesto o frio.
      - Não gosto de chuva.
      - O inverno custa-me muito.
      - Estou farta de chuva.
    reply:
      - Compreendo. De que tempo gosta mais?
      - Há dias que custam a passar. O que lhe dá aconchego?
      - Melhores dias virão. O que quer fazer quando o tempo ajudar?
    mood: bad
  - say:
      - Gosto de chuva.
      - Gosto do inverno.
      - Gosto de ouvir a chuva.
      - Gosto de estar à lareira.
    reply:
      - Tem o seu aconchego. O que lhe faz lembrar?
      - Como eram os serões de inverno em sua casa?
      - E o que lhe sabe bem nesses dias?
    mood: good
  - say:
      - Gosto de apanhar sol.
      - Estive ao sol.
      - Vou apanhar um bocadinho de sol.
    reply:
      - Um solzinho sabe bem. Onde gosta de se sentar?
      - Que bom. Tem um cantinho preferido?
      - E o que se vê desse sítio?
    mood: good
  - say:
      - Anoitece tão cedo.
      - Os dias estão mais pequenos.
      - Já está escuro.
      - Os dias já estão maiores.
    reply:
      - A luz muda-nos o dia. Como costuma passar o serão?
      - E qual é a sua hora preferida?
      - Nota-se logo, não é? De que altura do ano gosta mais?
  - say:
      - Que lindo pôr do sol.
      - A lua está bonita.
      - Gosto de ver as estrelas.
      - Vi um arco-íris.
    reply:
      - O céu dá belos espetáculos. Quer descrever-mo?
      - Que bonito. Onde viu o céu mais lindo?
      - Vale a pena parar para olhar. O que lhe faz lembrar?
    mood: good
