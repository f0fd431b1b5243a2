# Model-written. Accents and case do not count.

# A sentence is taken for a request only if one of its words begins with a cue of that request.
# A hyphen joins the words of a longer cue.
cues:
  riddle: adivinh advinh adevinh divinha charada enigma
  proverb: proverb proberb ditado dizeres rifao rifoes
  quiz: pergunt question concurso quiz cultura teste testa prova sabedoria
  story: histori istori estori conto fabula lenda
  reminiscence: record relembr lembr antigamente passado infancia juventude mocidade vida tempos pergunt
  menu: jog brinc entret distra passatempo passar atividade actividade anim
    fazer-alguma fazer-qualquer fazer-algo
  bored: aborrec tedio entedia seca passa entret monoton nada nadinha que-fazer

# The words that choose a kind when the robot has offered several.
choices:
  riddle: adivinh advinh adevinh divinha
  proverb: proverb ditado
  quiz: pergunt
  story: histori istori estori conto

# Words with which any other reply of the robot's offers an activity.
offers:
  posso dizer-lhe uma adivinha: riddle
  sei umas adivinhas: riddle
  quer uma adivinha: riddle
  quer ouvir uma adivinha: riddle
  quer que lhe conte uma história: story

# Neither an answer nor a subject depends on these.
light: >
  o a os as um uma uns umas de do da dos das em no na nos nas num numa ao aos pelo pela por para pra com sem e ou
  que se lhe me te eu não nem é são está seu sua seus suas quem há dom dona

# What is said around a guess.
around_a_guess: >
  acho penso creio julgo parece será seria serão era foi deve devem pode só ser talvez calhar sei já ah oh ai olhe
  olha ora então pois claro bem lá cá isso essa esse esta este mim digo diria dizer resposta fácil mesmo certeza
  sim mas menina menino senhor senhora robô hum chama aquela aquele acaso

# What joins the words of a name.
within_a_name: de do da dos das e ou o a os as um uma com

# What staff write around a subject to avoid.
around_a_subject: >
  evitar evite falar fale fala mencionar perguntar pergunte tocar assunto assuntos tema temas sobre nunca gosta
  fica muito muita dela dele ela ele quando tudo nada qualquer coisa coisas anos favor porque tem foi

# Whoever must be spared one word of a line is spared them all.
related:
  - morte morrer morre morreu falecido faleceu falecimento luto funeral enterro túmulo cemitério
  - marido esposo esposa mulher casamento casar casou casado casaram casamenteiro bodas viúvo viuvez divórcio namoro amor aliança
  - família pai mãe filho irmão irmã neto avó primo
  - guerra tropa soldado ultramar colonial combate militar espingarda
  - religião igreja Deus santo missa frade monge padre milagre sacristão batizado Páscoa Natal arcebispo Jesus
  - política revolução república ditadura Salazar cravo
  - futebol Benfica Sporting Eusébio estádio clube
  - álcool vinho bebida adega vindima
  - dinheiro dívidas pobreza pobre esmola escudo
  - infância criança cresceu brinquedo
  - mar pesca pescador naufrágio oceano praia navegador marítimo
  - trabalho emprego trabalhava profissão ofício reforma
  - cegueira cego visão vista olhos
  - cão cães cadela cachorro
  - escola professor letras analfabetismo
  - incêndio fogo lume queima
