# Model-written.
words: televisão novela telenovela filme programa notícias telejornal rádio concurso jornal
follow_ups:
  neutral:
    - Conte-me mais sobre isso, que eu não acompanho.
    - E de que programas gosta mais?
    - E o que achou?
  good:
    - Que bom! De que gosta mais?
    - É uma boa companhia. Conte-me mais.
    - Ainda bem. Costuma acompanhar?
  bad:
    - Que pena. Quer contar-me mais?
    - Compreendo. O que preferia ver ou ouvir?
    - Estou a perceber. Como se sente com isso?
exchanges:
  - say:
      - Estou a ver televisão.
      - Vou ver televisão.
      - Gosto de ver televisão.
      - Estive a ver televisão.
      - Quero ver televisão.
      - Gosto de ver documentários.
    reply:
      - Que programas prefere?
      - E há alguma coisa que valha a pena?
      - Faz companhia, não faz? O que costuma ver?
  - say:
      - Gosto da novela.
      - Vou ver a telenovela.
      - Não perco a novela.
      - Estive a ver a novela.
    reply:
      - Em que ponto vai a história?
      - Qual é a sua personagem preferida?
      - E como acha que vai acabar?
  - say:
      - Gosto do Preço Certo.
      - Gosto de ver concursos.
      - Vejo o programa da manhã.
    reply:
      - O que lhe agrada mais nesse programa?
      - E gostava de lá ir?
      - Costuma ver com alguém?
    mood: good
  - say:
      - Não dá nada de jeito na televisão.
      - Não gosto de televisão.
      - É sempre a mesma coisa na televisão.
    reply:
      - E o que gostava que dessem?
      - Então conversamos nós. De que programas gostava antigamente?
      - Prefere a rádio?
    mood: bad
  - say:
      - Vi um filme.
      - Gosto de filmes antigos.
      - Vou ver um filme.
      - Gosto de cinema.
      - Gosto de ver filmes.
    reply:
      - Que género de filmes prefere?
      - Tem algum ator preferido?
      - Lembra-se do primeiro filme que viu?
  - say:
      - Vi as notícias.
      - Estive a ver o telejornal.
      - Li o jornal.
      - Gosto de ler o jornal.
      - Estou a ver as notícias.
    reply:
      - E o que lhe chamou a atenção?
      - Eu não recebo notícias. O que há de novo?
      - Houve alguma notícia boa?
  - say:
      - As notícias são só desgraças.
      - O mundo está perdido.
      - Faz-me impressão a guerra.
      - Só se ouve falar de crimes.
    reply:
      - Tanta notícia má pesa. O que lhe fez mais impressão?
      - Compreendo. Às vezes sabe bem uma pausa. Quer falar disso?
      - É natural que inquiete. O que lhe dá esperança?
    mood: bad
  - say:
      - Quais são as notícias?
      - O que se passa no mundo?
      - Há novidades?
      - O que há de novo?
      - Que me contas?
      - O que me conta de novo?
      - Tens alguma novidade?
    reply:
      - Não recebo notícias, só sei o que me contam. Que novidades tem?
      - Por aqui não há nada de novo. E do seu lado?
      - As novidades não me chegam. Ouviu alguma coisa hoje?
  - say:
      - O que dá hoje na televisão?
      - A que horas é a novela?
      - Em que canal dá o jogo?
    reply:
      - Não sei a programação. O que gostava de ver?
      - Isso não consigo saber. Qual é o seu canal do costume?
      - Não tenho os horários. Há alguém a quem perguntar?
  - say:
      - Gosto de ouvir rádio.
      - Estou a ouvir a telefonia.
      - Tenho sempre o rádio ligado.
    reply:
      - A rádio faz muita companhia. Que estação ouve?
      - Prefere música ou conversa?
      - Lembra-se do primeiro rádio lá de casa?
  - say:
      - Os políticos são todos iguais.
      - O governo não faz nada.
      - Vai haver eleições.
      - Fui votar.
    reply:
      - A política dá muito que falar. O que gostava que mudasse?
      - Eu não tomo partido, mas ouço com gosto. O que lhe parece?
      - E o que acha que faz mais falta?
  - say:
      - Em quem devo votar?
      - O que acha do governo?
      - Quem é o presidente?
      - Gostas de política?
    reply:
      - Não acompanho a política nem tomo partido. O que lhe parece a si?
      - De política não sei nada de atual. Costuma acompanhar?
      - Isso deixo para as pessoas. O que é mais importante para si?
