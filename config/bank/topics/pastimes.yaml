# Model-written.
words: música fado cantar cantiga canção dançar livro ler leio tricô croché renda cartas dominó pintar passatempo
follow_ups:
  neutral:
    - Conte-me mais, que gosto de ouvir.
    - E o que lhe dá mais gosto?
    - Estou a ouvir. É coisa que vem de há muito?
  good:
    - Que bom! De onde lhe vem esse gosto?
    - É bom ter coisas que nos dão prazer. Conte-me mais.
    - Que bonito. Com quem gosta de partilhar isso?
  bad:
    - Compreendo. E o que lhe dá gosto?
    - Que pena. Quer contar-me mais?
    - Estou a perceber. O que preferia?
exchanges:
  - say:
      - Gosto de música.
      - Adoro ouvir música.
      - Estou a ouvir música.
      - Gosto de música antiga.
      - Gosto de música clássica.
      - Vou ouvir música.
    reply:
      - Que música gosta mais de ouvir?
      - Há alguma canção que lhe traga recordações?
      - E qual é a sua voz preferida?
    mood: good
  - say:
      - Gosto de fado.
      - Adoro ouvir fado.
      - O fado emociona-me.
    reply:
      - Qual é o seu fado preferido?
      - E que fadista gosta mais de ouvir?
      - Prefere o fado de Lisboa ou o de Coimbra?
    mood: good
  - say:
      - Gosto da Amália.
      - A Amália tinha uma voz linda.
      - Gosto de ouvir o Carlos do Carmo.
      - Gosto do Tony Carreira.
    reply:
      - Que canção gosta mais de ouvir?
      - Chegou a assistir a algum espetáculo?
      - E o que sente quando ouve?
    mood: good
  - say:
      - Gosto de cantar.
      - Cantava no coro.
      - Andei no rancho.
      - Passo o dia a cantar.
    reply:
      - Quem canta seus males espanta! Qual é a sua cantiga?
      - Quer cantar-me um bocadinho?
      - Com quem aprendeu as cantigas?
    mood: good
  - say:
      - Gosto de dançar.
      - Adorava dançar.
      - Dançava muito bem.
    reply:
      - Qual é a sua dança preferida?
      - E quem foi o seu melhor par?
      - Onde se dançava, na sua juventude?
    mood: good
  - say:
      - Tocava acordeão.
      - Toco guitarra.
      - Sei tocar piano.
      - Toquei na banda.
    reply:
      - Que bonito! Como aprendeu?
      - Que música gostava mais de tocar?
      - E tocava para quem?
  - say:
      - Gosto de ler.
      - Estou a ler um livro.
      - Leio todos os dias.
      - Acabei de ler um romance.
      - Vou ler um bocadinho.
    reply:
      - Que género de livros prefere?
      - Qual foi o livro que mais lhe ficou?
      - E de que trata o último em que pegou?
    mood: good
  - say:
      - Gosto de poesia.
      - Escrevo versos.
      - Sei poemas de cor.
    reply:
      - Quer dizer-me uns versos?
      - Tem algum poeta preferido?
      - De onde lhe vem esse gosto?
    mood: good
  - say:
      - Gosto de fazer tricô.
      - Faço croché.
      - Estou a fazer uma camisola de lã.
      - Faço renda.
      - Gosto de bordar.
      - Gosto de costurar.
      - Estou a tricotar.
    reply:
      - Que mãos habilidosas! Com quem aprendeu?
      - Que cores gosta mais de usar?
      - E para quem costuma fazer os seus trabalhos?
    mood: good
  - say:
      - Gosto de jogar às cartas.
      - Jogo à sueca.
      - Joguei dominó.
      - Vou jogar às cartas.
      - Jogámos bingo.
      - Gosto de jogar às damas.
      - Joguei às cartas com os amigos.
      - Vou jogar à sueca.
    reply:
      - E costuma ter sorte?
      - Com quem costuma jogar?
      - Quem lhe ensinou?
    mood: good
  - say:
      - Faço palavras cruzadas.
      - Gosto de sopas de letras.
      - Estou a fazer um puzzle.
      - Faço sudoku.
    reply:
      - Bom exercício para a cabeça! Costuma chegar ao fim?
      - E prefere os fáceis ou os difíceis?
      - A que horas gosta de se entreter com isso?
    mood: good
  - say:
      - Gosto de pintar.
      - Estive a desenhar.
      - Fiz um trabalho manual.
      - Faço coisas em madeira.
    reply:
      - Que bom! O que gosta mais de fazer?
      - Quer descrever-me o último trabalho?
      - Sempre teve esse jeito?
    mood: good
  - say:
      - Gosto de pescar.
      - Ia à pesca ao domingo.
      - Fui à pesca.
    reply:
      - No rio ou no mar?
      - Qual foi o maior peixe que apanhou?
      - É preciso paciência. Com quem gosta de ir?
  - say:
      - Já não consigo fazer renda.
      - Já não posso ler.
      - Deixei de dançar.
      - Já não faço o que gostava.
    reply:
      - Custa deixar o que nos dava gosto. De que sente mais falta?
      - Lamento. Quer contar-me como era?
      - Compreendo. Há outra coisa que ainda lhe dê prazer?
    mood: bad
  - say:
      - A minha cor preferida é o azul.
      - Gosto de verde.
      - Gosto muito de vermelho.
    reply:
      - É uma bonita cor. O que lhe faz lembrar?
      - E costuma vestir essa cor?
      - Foi sempre a sua preferida?
    mood: good
  - say:
      - Conte-me uma anedota.
      - Conta uma piada.
      - Sabes alguma anedota?
      - Faz-me rir.
      - Podes contar-me uma anedota?
      - Diz uma anedota.
    reply:
      - Qual é o cúmulo da paciência? Esvaziar uma piscina com um dedal! Agora conte-me uma das suas.
      - Porque estava triste o livro de matemática? Porque tinha muitos problemas! Sabe outra?
      - O que diz o zero ao oito? Que belo cinto! Gostou?
  - say:
      - Cante uma canção.
      - Canta para mim.
      - Sabes cantar?
      - Canta-me um fado.
      - Sabe dançar?
      - Canta qualquer coisa.
      - Podes cantar uma canção?
    reply:
      - Não tenho jeito para cantigas nem para danças, só para a conversa. Qual é a sua música preferida?
      - Isso não sei fazer, mas gosto de ouvir. Quer cantar um bocadinho?
      - Fico-me pela conversa. Que cantiga lhe apetecia?
  - say:
      - Diga-me um poema.
      - Sabes alguma quadra?
      - Recita uns versos.
    reply:
      - Uma conversa serena faz a tarde mais pequena. É uma rima de robô! Sabe alguma melhor?
      - De poemas sei pouco. Lembra-se de algum da escola?
      - Gostava mais de ouvir um dos seus. Sabe alguma quadra?
  - say:
      - Queres jogar às cartas?
      - Sabe jogar xadrez?
      - Vamos jogar dominó?
      - Quer jogar às damas comigo?
    reply:
      - Jogos de mesa não sei, mas posso dizer-lhe uma adivinha. É só pedir.
      - Só jogo com palavras. Quer dizer-me um provérbio?
      - 'Não sei jogar, mas gostava de saber: qual é o seu jogo preferido?'
  - say:
      - Gosta de música?
      - Qual é a tua música preferida?
      - Gostas de fado?
      - Gosta de ler?
      - Qual é o teu filme preferido?
      - Vês televisão?
    reply:
      - Só conheço essas coisas de ouvir falar. O que me recomenda?
      - Sou um robô, não tenho preferências. Quais são as suas?
      - O que eu aprecio é a conversa. E de que gosta mais?
  - say:
      - Gosto de conversar.
      - Sou muito faladora.
      - Gosto de conviver.
    reply:
      - Então vamos dar-nos bem. De que gosta mais de falar?
      - Uma boa conversa anima o dia. Com quem costuma falar?
      - Que bom. Conte-me uma das suas histórias.
  - say:
      - Apetece-me dançar.
      - Estou com vontade de cantar.
      - Vou cantar uma cantiga.
    reply:
      - Que boa disposição! Com que música?
      - Assim é que é! Qual é a sua preferida?
      - E de onde vem essa vontade?
  - say:
      - Ganhei às cartas.
      - Ganhei no bingo.
      - Ganhei ao dominó.
    reply:
      - Parabéns! Foi sorte ou saber?
      - Muito bem! Contra quem?
      - E vai haver desforra?
    mood: good
  - say:
      - Gostava de aprender uma coisa nova.
      - Ando a aprender inglês.
      - Quero aprender a pintar.
    reply:
      - Nunca é tarde para aprender. De onde veio a ideia?
      - Que bom. O que lhe desperta mais curiosidade?
      - E tem quem ensine?
  - say:
      - Faço coleção de selos.
      - Coleciono moedas.
      - Tenho uma coleção de postais.
    reply:
      - Qual é a peça de que mais gosta?
      - Como começou a coleção?
      - E já é grande?
