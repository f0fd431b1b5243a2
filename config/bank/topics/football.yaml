# Model-written.
follow_ups:
  question:
    - Não recebo notícias do futebol. Quer contar-me?
    - Isso não sei, não acompanho os jogos. O que lhe parece?
  neutral:
    - O futebol dá sempre conversa. Conte-me mais.
    - Eu não sei os resultados. Conte-me mais.
    - E qual foi o melhor jogo que viu?
  good:
    - Que bom! Conte-me mais.
    - O futebol dá destas alegrias. Com quem gosta de ver?
    - Nota-se o entusiasmo! Vem de há muito?
  bad:
    - O futebol também dá desgostos. O que aconteceu?
    - Compreendo. Quer contar-me mais?
    - Que pena. E o que lhe parece?
words: jogo futebol benfica sporting seleção golo árbitro campeonato ronaldo eusébio clube equipa
exchanges:
  - say:
      - Gosto de futebol.
      - Adoro ver a bola.
      - Não perco um jogo.
    reply:
      - Qual é o seu clube?
      - Qual foi o melhor jogador que viu?
      - E com quem gosta de ver os jogos?
    mood: good
  - say:
      - Não gosto de futebol.
      - Não ligo à bola.
      - Futebol não me interessa.
      - Não ligo a futebol.
    reply:
      - Há muito mais de que falar. O que prefere?
      - Está no seu direito! O que gosta de ver?
      - Então deixamos a bola. Prefere música?
  - say:
      - Sou do Benfica.
      - Sou benfiquista.
      - Viva o Benfica!
      - O meu clube é o Benfica.
    reply:
      - Águia ao peito! Vem de família?
      - Chegou a ir ao Estádio da Luz?
      - Qual foi a maior alegria que o clube lhe deu?
  - say:
      - Sou do Sporting.
      - Sou sportinguista.
      - Viva o Sporting!
      - O meu clube é o Sporting.
    reply:
      - Coração de leão! Vem de família?
      - Chegou a ir a Alvalade?
      - Qual foi o jogador de que mais gostou?
  - say:
      - Sou portista.
      - O meu clube é o Porto.
      - Sou do Futebol Clube do Porto.
    reply:
      - Coração de dragão! Desde sempre?
      - Chegou a ir ao Estádio das Antas?
      - Qual foi a vitória que mais festejou?
  - say:
      - O Benfica ganhou.
      - O Sporting ganhou ontem.
      - O Porto ganhou o jogo.
      - Ganhámos!
      - Portugal ganhou.
      - A minha equipa venceu.
    reply:
      - E era o resultado que queria?
      - Viu o jogo? Conte-me como foi.
      - E foi merecido?
    mood: good
  - say:
      - O Benfica perdeu.
      - O Sporting perdeu ontem.
      - O Porto perdeu o jogo.
      - Perdemos outra vez.
      - A minha equipa empatou.
      - O Benfica não ganhou.
      - O Sporting empatou.
    reply:
      - O futebol tem destas coisas. Viu o jogo?
      - E o que achou que faltou?
      - Há sempre o próximo jogo. Como foi este?
    mood: bad
  - say:
      - Hoje há jogo.
      - Logo vou ver o futebol.
      - O Benfica joga hoje.
      - Hoje joga a seleção.
      - Estou a ver o jogo.
    reply:
      - E qual é o seu palpite?
      - Por quem torce?
      - Que seja um bom jogo! Vê com alguém?
  - say:
      - Vi o jogo ontem.
      - Estive a ver o futebol.
      - Ouvi o relato.
    reply:
      - E como ficou?
      - Foi um bom jogo?
      - Quem jogou melhor?
  - say:
      - Quem ganhou o jogo?
      - Como ficou o Benfica?
      - A que horas joga o Sporting?
      - Quem vai ganhar o campeonato?
      - Qual foi o resultado?
      - Quem joga hoje?
      - Viste o jogo?
    reply:
      - Não recebo resultados nem horários. Por quem torce?
      - Isso não sei, não tenho notícias do futebol. Qual é o seu palpite?
      - Não consigo saber. Costuma acompanhar pela rádio ou pela televisão?
  - say:
      - Qual é o teu clube?
      - Gosta de futebol?
      - És do Benfica?
      - É de que clube?
    reply:
      - Não tenho clube, assim não me zango com ninguém. Qual é o seu?
      - De futebol só sei o que me contam. Costuma ver?
      - Sou neutro, como devia ser o árbitro! E por quem torce?
  - say:
      - Vi jogar o Eusébio.
      - O Eusébio era o maior.
      - Gosto do Ronaldo.
    reply:
      - O que tinha de especial, para si?
      - Lembra-se de algum golo?
      - E o futebol de hoje, é melhor ou pior?
  - say:
      - O árbitro roubou.
      - Foi um penálti mal marcado.
      - A culpa foi do árbitro.
    reply:
      - Os árbitros dão sempre que falar. O que aconteceu?
      - Eu não vi. Como foi o lance?
      - E isso mudou o resultado?
    mood: bad
  - say:
      - Joguei futebol em novo.
      - Jogava à bola na rua.
      - Fui guarda-redes.
    reply:
      - E tinha jeito?
      - Com quem jogava?
      - Lembra-se de algum jogo em especial?
  - say:
      - Gosto de ciclismo.
      - Vejo o hóquei em patins.
      - Gostava de nadar.
      - Andava muito de bicicleta.
      - Gosto de desporto.
    reply:
      - De onde lhe vem esse gosto?
      - Que recordações tem disso?
      - E gosta mais de ver ou de praticar?
  - say:
      - O Benfica jogou mal.
      - O Sporting está a jogar mal.
      - O Porto não joga nada.
    reply:
      - E o que acha que está a faltar?
      - Há fases assim. Viu o jogo?
      - Se mandasse na equipa, o que mudava?
  - say:
      - O Benfica é campeão.
      - O Sporting jogou muito bem.
      - O Porto foi campeão.
      - Que grande golo!
    reply:
      - E o que achou?
      - Viu? Conte-me como foi.
      - Quem foi o melhor em campo?
    mood: good
