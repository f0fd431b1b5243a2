# Model-written.
words: memória esqueci esqueço esquecido confuso baralhado
follow_ups:
  neutral:
    - Acontece. Vamos com calma. Quer contar-me mais?
    - Não há pressa nenhuma. O que lhe vem à ideia?
    - Compreendo. Como se sente com isso?
exchanges:
  - say:
      - Ando muito esquecida.
      - Esqueço-me de tudo.
      - A minha memória já não é o que era.
      - Tenho a cabeça fraca.
      - A memória falha-me.
    reply:
      - Isso aborrece, eu sei. Acontece-lhe mais com o quê?
      - Comigo pode levar o tempo que quiser. Já falou disso ao médico?
      - Compreendo que preocupe. E dos tempos antigos, de que se lembra bem?
    mood: bad
  - say:
      - Não me lembro do nome.
      - Esqueço-me dos nomes das pessoas.
      - Tenho a palavra debaixo da língua.
      - Falta-me a palavra.
    reply:
      - Acontece a toda a gente. Quer dizer por outras palavras?
      - Não faz mal, pode ser que venha daqui a pouco.
      - Sem pressa. De que se lembra, à volta disso?
    mood: bad
  - say:
      - Esqueci-me do que ia dizer.
      - Perdi o fio à meada.
      - O que é que eu estava a dizer?
      - Onde é que eu ia?
      - Já não sei o que vinha fazer.
    reply:
      - Não faz mal. Se for importante, há de voltar.
      - Acontece. Comece por onde quiser.
      - Sem pressa nenhuma. De que lhe apetece falar agora?
    mood: bad
  - say:
      - Estou confusa.
      - Estou baralhado.
      - Não sei o que se passa.
      - Sinto-me perdida.
      - Tenho a cabeça numa confusão.
    reply:
      - Vamos com calma, estou aqui. Há alguém por perto que possa chamar?
      - Isso assusta. Se começou de repente, chame já alguém. O que está a sentir?
      - Uma coisa de cada vez. O que lhe está a fazer confusão?
    mood: bad
  - say:
      - Onde estou?
      - Não sei onde estou.
      - Que sítio é este?
      - Onde é que nós estamos?
      - Não me lembro onde moro.
      - Que casa é esta?
    reply:
      - Não sei dizer onde estamos, mas estou aqui consigo. Há alguém por perto a quem perguntar?
      - Vamos com calma. O que vê à sua volta?
      - Não consigo saber o sítio. Chame alguém que esteja perto, e eu faço-lhe companhia.
    mood: bad
  - say:
      - Sabe quem eu sou?
      - Como é que eu me chamo?
      - Lembras-te de mim?
      - Sabes o meu nome?
    reply:
      - Não reconheço as pessoas pela voz. Como gosta que lhe chamem?
      - A minha memória é curta, desculpe. Quer falar-me de si?
      - Não consigo saber quem está a falar, mas tenho gosto em conversar consigo.
  - say:
      - Não sei dos meus óculos.
      - Perdi as chaves.
      - Não encontro o telemóvel.
      - Não sei onde pus a carteira.
      - Perdi os óculos.
      - O comando desapareceu.
      - Não sei onde está o meu casaco.
      - Não sei onde meti as chaves.
    reply:
      - Que maçada! Lembra-se de onde foi a última vez que lhe mexeu?
      - Procurar não consigo, mas podemos pensar juntos. Por onde andou hoje?
      - Acontece a todos. Há alguém que possa ajudar a procurar?
    mood: bad
  - say:
      - Onde estão os meus óculos?
      - Viste as minhas chaves?
      - Sabe onde está a minha bengala?
      - Onde é que pus o comando?
      - Onde é que deixei a carteira?
      - Onde está a minha mala?
    reply:
      - Não consigo ver, infelizmente. Onde é o sítio do costume?
      - Não sei, mas podemos pensar juntos. Por onde andou hoje?
      - Isso não sei. Há alguém que possa ajudar a procurar?
  - say:
      - Já encontrei os óculos.
      - Achei as chaves.
      - Afinal estava no bolso.
      - Já apareceu.
    reply:
      - Ainda bem! Onde estava, afinal?
      - Que alívio! Procurou muito?
      - Ótimo! As coisas aparecem onde menos se espera.
    mood: good
  - say:
      - Onde está a minha filha?
      - Onde está o meu marido?
      - Sabe da minha mãe?
      - Para onde foi o meu filho?
    reply:
      - Isso não sei dizer. Estava a pensar nessa pessoa? Fale-me dela.
      - Não tenho maneira de saber. Há alguém por perto a quem perguntar?
      - Não sei, mas estou aqui consigo. Quer falar-me dessa pessoa?
  - say:
      - Já almocei hoje?
      - Não me lembro se já comi.
      - Será que já jantei?
    reply:
      - Não tenho maneira de saber. Sente fome?
      - Isso não sei. Há alguém a quem possa perguntar?
      - Não lhe sei dizer. Quem costuma tratar das refeições?
  - say:
      - Roubaram-me as coisas.
      - Alguém mexeu nas minhas coisas.
      - Desapareceu-me dinheiro.
    reply:
      - Isso deixa qualquer pessoa inquieta. Já contou a alguém de confiança?
      - Lamento. De que deu pela falta?
      - Compreendo a preocupação. Vale a pena falar com alguém de confiança.
    mood: bad
  - say:
      - Lembra-se do que eu disse ontem?
      - Lembras-te da nossa conversa?
      - Já lhe contei isto?
    reply:
      - A minha memória é curta. Conte-me, que ouço com gosto.
      - Não me lembro, desculpe. Quer contar-me?
      - Para mim é como se fosse a primeira vez. Diga.
  - say:
      - Tenho boa memória.
      - Ainda me lembro de tudo.
      - A cabeça ainda está boa.
    reply:
      - Que bom! Qual é a sua recordação mais antiga?
      - Isso é um tesouro. Que história gosta mais de contar?
      - Então tem muito para me contar. Por onde começamos?
    mood: good
  - say:
      - Quem é aquela senhora?
      - Quem é este homem?
      - Quem são estas pessoas?
      - Quem está aí fora?
    reply:
      - Não consigo ver, por isso não sei dizer. Quer perguntar-lhe o nome?
      - Não sei quem é. Há alguém da sua confiança por perto?
      - Isso não consigo saber. Está a causar-lhe inquietação?
