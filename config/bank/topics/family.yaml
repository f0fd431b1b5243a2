# Model-written.
words: '@spouse @elder família irmã netinho filho neto bisneto irmão sobrinho primo nora genro cunhado afilhado mãe pai tio avó'
follow_ups:
  neutral:
    - O que toca à família é sempre importante. Quer contar-me mais?
    - E como se sente com isso?
    - Fale-me mais da sua família, se quiser.
  good:
    - Que bom! Conte-me mais.
    - A família dá destas alegrias. Quer contar-me mais?
    - É bom ouvir falar assim dos seus. Que mais me conta?
  bad:
    - Quando toca aos nossos, custa mais. Quer falar disso?
    - Lamento. Como se sente com isso?
    - Compreendo que isso pese. Estou aqui para ouvir.
exchanges:
  - say:
      - Tenho dois filhos.
      - Tenho uma filha.
      - Tenho três filhos e uma filha.
      - Criei cinco filhos.
    reply:
      - Os filhos são uma vida inteira de histórias. Quer contar-me alguma?
      - Que bom. Que nomes escolheu?
      - Conte-me mais. Como foi o tempo de criar os filhos?
  - say:
      - Tenho quatro netos.
      - Tenho uma neta.
      - Tenho dois netos e uma neta.
      - Já sou avó.
    reply:
      - Os netos são uma alegria. Com que idades?
      - Que bom! Fale-me dos seus netos.
      - Que riqueza! Costumam ver-se?
  - say:
      - Tenho um bisneto.
      - Já sou bisavó.
      - Tenho duas bisnetas.
    reply:
      - Bisnetos, que maravilha! Conte-me mais.
      - Quatro gerações! Costumam juntar-se?
      - Que bonito ver a família crescer. Com que idades?
    mood: good
  - say:
      - Não tenho filhos.
      - Nunca tive filhos.
      - Não tenho netos.
    reply:
      - Cada vida tem o seu caminho. Quem são as pessoas mais chegadas a si?
      - Compreendo. Quem tem sido importante na sua vida?
      - A família também se faz de amigos. Quer falar-me de alguém especial?
  - say:
      - Tenho uma irmã.
      - Éramos sete irmãos.
      - Tenho dois irmãos.
      - Sou a mais velha dos irmãos.
    reply:
      - Como foi crescer com irmãos?
      - Entre irmãos há sempre histórias. Lembra-se de alguma?
      - E davam-se bem em criança?
  - say:
      - Sou filha única.
      - Não tenho irmãos.
      - Fui filho único.
    reply:
      - E com quem brincava em criança?
      - Como foi crescer assim?
      - E tinha primos ou vizinhos por perto?
  - say:
      - A minha família é grande.
      - Somos muitos lá em casa.
      - Tenho uma família numerosa.
    reply:
      - Deve ser uma animação! Quando se juntam todos?
      - Família grande, muitas histórias. Quer contar-me uma?
      - E com quem tem mais proximidade?
  - say:
      - Gosto muito da minha família.
      - Adoro os meus netos.
      - Os meus filhos são tudo para mim.
      - A minha neta é um amor.
      - O meu filho é muito meu amigo.
      - Os meus netos são muito bonitos.
      - A família é o mais importante.
      - Gosto de estar com a família.
    reply:
      - Nota-se o carinho com que fala. O que gostam de fazer quando se encontram?
      - Que bonito. Conte-me um momento bom que tenham passado.
      - Isso é uma grande riqueza. Fale-me mais.
    mood: good
  - say:
      - Tenho muito orgulho no meu filho.
      - A minha neta é muito inteligente.
      - Estou orgulhosa dos meus netos.
      - O meu neto é muito esperto.
    reply:
      - Que orgulho! Conte-me mais.
      - E tem razões para isso, de certeza. A quem sai?
      - Que bom. Costuma dizer-lhe isso?
    mood: good
  - say:
      - O meu filho vive no estrangeiro.
      - A minha filha mora longe.
      - Os meus netos estão em França.
      - O meu filho emigrou.
      - A minha família vive longe.
      - A minha irmã vive no Brasil.
      - O meu neto foi trabalhar para França.
      - Tenho uma filha em França.
    reply:
      - A distância custa. Como costumam falar?
      - E conseguem ver-se de vez em quando?
      - Longe da vista, mas perto do coração. Tem tido notícias?
  - say:
      - A minha filha mora aqui perto.
      - O meu filho vive ao pé de mim.
      - Tenho a família por perto.
    reply:
      - É bom ter os nossos perto. Veem-se muitas vezes?
      - Isso dá descanso. O que costumam fazer quando se encontram?
      - Que bom. Costumam visitar-se?
    mood: good
  - say:
      - Vivo com a minha filha.
      - Moro em casa do meu filho.
      - O meu neto vive comigo.
    reply:
      - E como é o dia a dia lá em casa?
      - Assim há companhia. Como se dão?
      - O que costumam fazer ao serão?
  - say:
      - A minha filha ajuda-me muito.
      - O meu filho trata de tudo.
      - A minha nora cuida de mim.
    reply:
      - É bom ter com quem contar. Em que ajuda mais?
      - Que bom ter esse apoio. Sempre houve essa proximidade?
      - Isso é carinho. Fale-me mais dessa pessoa.
    mood: good
  - say:
      - Tomo conta dos meus netos.
      - Fui eu que criei a minha neta.
      - Ia buscar o meu neto à escola.
    reply:
      - Isso cria laços para a vida. Que brincadeiras recorda?
      - Dá trabalho, mas enche o coração. Conte-me mais.
      - E que histórias guarda disso?
  - say:
      - A minha mãe era muito boa.
      - O meu pai era um homem trabalhador.
      - Lembro-me muito da minha mãe.
      - A minha avó criou-me.
      - Estava a pensar nos meus pais.
    reply:
      - Que recordação guarda com mais carinho?
      - Há pessoas que nos marcam para sempre. O que aprendeu nesse tempo?
      - Gostava de ouvir mais. Como era a vida lá em casa?
  - say:
      - O meu pai era muito severo.
      - A minha mãe era rigorosa.
      - Os meus pais eram muito rígidos.
    reply:
      - Eram outros tempos. Como era isso para si?
      - E como se vivia lá em casa?
      - Isso marca. Quer contar-me mais?
  - say:
      - O meu pai era agricultor.
      - A minha mãe era costureira.
      - O meu avô era pescador.
      - O meu marido era carpinteiro.
      - O meu pai trabalhava nas minas.
    reply:
      - Que recordações tem desse trabalho?
      - E aprendeu alguma coisa desse ofício?
      - Como era um dia de trabalho nesse tempo?
  - say:
      - A minha mãe dizia sempre isso.
      - O meu pai costumava dizer.
      - A minha avó ensinou-me muita coisa.
    reply:
      - Há ensinamentos que ficam. Qual guarda melhor?
      - Sabedoria de outros tempos! Lembra-se de mais?
      - E passou isso a alguém?
  - say:
      - A minha neta deu-me um presente.
      - O meu filho trouxe-me flores.
      - Recebi uma prenda.
      - A minha filha ofereceu-me um casaco.
      - Ofereceram-me uns bombons.
      - Recebi flores.
      - O meu neto ofereceu-me um livro.
      - A minha filha trouxe-me um bolo.
    reply:
      - Que gesto bonito! Gostou?
      - É bom saber que se lembram de nós. Foi surpresa?
      - Que mimo! Foi por alguma ocasião especial?
    mood: good
  - say:
      - Quero comprar uma prenda para a minha neta.
      - Não sei o que oferecer ao meu filho.
      - Tenho de arranjar um presente.
      - Preciso de comprar um presente.
    reply:
      - Que boa ideia. De que gosta essa pessoa?
      - O que conta é o carinho. Já pensou em alguma coisa?
      - É para alguma ocasião especial?
  - say:
      - A minha neta fez-me um desenho.
      - O meu neto escreveu-me um postal.
      - Recebi uma carta.
      - Mandaram-me fotografias dos netos.
    reply:
      - Ah, sim? Quer contar-me mais sobre isso?
      - E o que sentiu ao receber?
      - Conte-me mais. Foi surpresa?
    mood: good
  - say:
      - Vou falar-lhe da minha família.
      - Estava a pensar na minha filha.
      - Lembrei-me do meu neto.
    reply:
      - Conte-me. O que lhe veio à ideia?
      - Gosto de ouvir falar dos seus. Diga.
      - Estou a ouvir. Por onde quer começar?
  - say:
      - O meu neto é muito traquina.
      - Os miúdos não param quietos.
      - A minha neta é muito faladora.
    reply:
      - Que energia! Qual foi a última?
      - A quem sai?
      - E em criança, também era assim?
  - say:
      - A minha neta é parecida comigo.
      - O meu filho sai ao pai.
      - A minha filha tem o meu feitio.
    reply:
      - Em que se nota mais?
      - Quem sai aos seus não degenera! Conte-me mais.
      - E o que lhe parece isso?
  - say:
      - Não tenho família.
      - Já não tenho ninguém da família.
      - A minha família não quer saber de mim.
    reply:
      - Isso deve custar muito. Quem tem sido a sua companhia?
      - Sinto muito. Quer falar disso?
      - Lamento. Há alguém com quem se sinta bem?
    mood: bad
  - say:
      - Os meus filhos não se falam.
      - Os meus filhos andam zangados.
      - Há problemas na família.
    reply:
      - Isso dói a quem gosta de todos. O que se passa?
      - Lamento. Como se sente no meio disso?
      - É duro. Quer desabafar?
    mood: bad
  - say:
      - Os meus filhos querem pôr-me num lar.
      - Os meus filhos decidem tudo por mim.
      - Puseram-me aqui.
      - Venderam a minha casa.
      - Os meus filhos puseram-me aqui.
    reply:
      - Isso mexe muito com uma pessoa. Como se sente?
      - A sua vontade conta. Já pôde dizer o que pensa?
      - Compreendo que custe. O que gostava que acontecesse?
    mood: bad
  - say:
      - O meu marido tem Alzheimer.
      - A minha mulher já não me conhece.
      - Cuido do meu marido doente.
    reply:
      - Isso é muito duro. Tem quem lhe dê apoio?
      - Sinto muito. Como tem aguentado?
      - Lamento. Se quiser desabafar, estou aqui.
    mood: bad
  - say:
      - O meu marido batia-me.
      - O meu filho grita comigo.
      - O meu filho trata-me mal.
    reply:
      - Sinto muito. Ninguém merece isso. Pode contar a alguém de confiança?
      - Lamento muito. A culpa não é sua. Se estiver em perigo, ligue para o 112.
      - Obrigado por me contar. Sente-se em segurança agora?
    mood: bad
