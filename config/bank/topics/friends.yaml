# Model-written.
words: amigo amizade vizinho colega comadre compadre
follow_ups:
  neutral:
    - Quer contar-me mais sobre isso?
    - E já se conhecem há muito tempo?
    - Estou a ouvir. Como se conheceram?
  good:
    - É bom ter gente assim por perto. Conte-me mais.
    - Que bom! Conhecem-se há muito?
    - A boa companhia vale ouro. Que mais me conta?
  bad:
    - Lamento. Quer contar-me o que se passa?
    - Isso custa. Como se sente?
    - Compreendo. Desabafe à vontade.
exchanges:
  - say:
      - Tenho uma grande amiga.
      - Tenho bons amigos.
      - Somos amigas desde pequenas.
      - O meu melhor amigo é como um irmão.
      - Tenho muitos amigos.
      - Gosto de estar com os meus amigos.
    reply:
      - Uma boa amizade vale ouro. Como se conheceram?
      - Que sorte! O que gostam de fazer quando se encontram?
      - Devem ter muitas histórias. Conte-me uma.
    mood: good
  - say:
      - Estive com as minhas amigas.
      - Encontrei um velho amigo.
      - Estive à conversa com a vizinha.
      - Tomei café com uma amiga.
    reply:
      - E de que conversaram?
      - Dois dedos de conversa sabem bem. Que novidades houve?
      - Que bom. Conhecem-se há muito?
    mood: good
  - say:
      - Vou encontrar-me com um amigo.
      - Vou lanchar com as amigas.
      - Vou ter com os amigos ao café.
    reply:
      - Bom programa! De que costumam falar?
      - Que bom. Conhecem-se há muito?
      - Divirta-se! Onde costumam encontrar-se?
    mood: good
  - say:
      - Fiz uma amiga nova.
      - Conheci um senhor muito simpático.
      - Conheci uma pessoa nova.
    reply:
      - Que bom! Como se conheceram?
      - Nunca é tarde para uma amizade. De que falaram?
      - Conte-me mais. Como é essa pessoa?
    mood: good
  - say:
      - Tenho bons vizinhos.
      - A minha vizinha é muito simpática.
      - O meu vizinho ajuda-me muito.
    reply:
      - Um bom vizinho é quase família. Conhecem-se há muito?
      - Isso dá descanso. Costumam conversar?
      - Que sorte. Como é a sua vizinhança?
    mood: good
  - say:
      - Os vizinhos fazem muito barulho.
      - Há muito barulho aqui.
      - Este barulho incomoda-me.
      - As obras não param.
    reply:
      - O barulho cansa muito. Dura há muito tempo?
      - Que incómodo. A que horas é pior?
      - Lamento. Já falou disso com alguém?
    mood: bad
  - say:
      - Já não conheço os vizinhos.
      - O bairro está muito mudado.
      - Aqui já não mora ninguém do meu tempo.
    reply:
      - As coisas mudam muito. Como era antigamente?
      - Deve ser estranho. De quem se lembra melhor?
      - De que sente mais falta desse tempo?
  - say:
      - Sou casada há cinquenta anos.
      - Estive casado quarenta anos.
      - Fizemos as bodas de ouro.
    reply:
      - É uma vida! Como se conheceram?
      - Tantos anos! Qual é o segredo?
      - Quantas histórias deve ter. Quer contar-me uma?
  - say:
      - Conheci o meu marido num baile.
      - Conheci a minha mulher na aldeia.
      - Conhecemo-nos numa festa.
      - Foi amor à primeira vista.
    reply:
      - Que bonito! Quem deu o primeiro passo?
      - E o que lhe chamou a atenção?
      - Conte-me mais. Como foi o namoro?
  - say:
      - Casei muito nova.
      - Casei-me aos vinte anos.
      - Lembro-me do dia do meu casamento.
      - Casámos na igreja da aldeia.
      - Casei em 1960.
    reply:
      - Como foi esse dia?
      - O que recorda melhor do casamento?
      - E houve festa? Conte-me.
  - say:
      - Namorávamos à janela.
      - Tive muitos namorados.
      - Lembro-me do meu primeiro amor.
      - Escrevíamos cartas de amor.
    reply:
      - Os namoros eram outra coisa! Conte-me como era.
      - Que recordação. E a família, o que dizia?
      - Gostava de ouvir essa história. Como começou?
  - say:
      - O meu marido era muito bom para mim.
      - A minha mulher era linda.
      - Fomos muito felizes juntos.
      - Ela foi o amor da minha vida.
    reply:
      - Nota-se o carinho. Como se conheceram?
      - Que bonito. O que gostavam de fazer a dois?
      - Que recordação guarda com mais ternura?
    mood: good
  - say:
      - Nunca casei.
      - Sou solteira.
      - Fiquei solteiro.
      - Sou divorciada.
      - Não sou casado.
    reply:
      - Cada vida tem o seu caminho. O que foi mais importante na sua?
      - Compreendo. Quem tem sido a sua melhor companhia?
      - E como tem sido a sua vida? Gostava de ouvir.
