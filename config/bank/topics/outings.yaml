# Model-written.
words: passeio passear passeei caminhada praia viagem viajar viajei férias excursão parque serra mar
follow_ups:
  neutral:
    - Conte-me mais. De que sítios gosta mais?
    - E que passeio lhe ficou na memória?
    - Estou a ouvir. Como é esse sítio?
  good:
    - Que bom! Mudar de ares sabe bem. Conte-me mais.
    - Que maravilha. De que gosta mais nesse sítio?
    - É bom ouvir isso. E com quem gosta de ir?
  bad:
    - Que pena. Quer contar-me mais?
    - Compreendo. Onde gostava de ir?
    - Lamento. Como se sente com isso?
exchanges:
  - say:
      - Vou dar um passeio.
      - Vou passear.
      - Vou dar uma volta.
      - Vou fazer uma caminhada.
      - Vou apanhar ar.
      - Vou ao parque.
      - Vou passear ao jardim.
      - Vou dar uma voltinha.
      - Vou ao jardim.
      - Vou andar um bocadinho.
      - Vou correr.
    reply:
      - Bom passeio! Por onde costuma ir?
      - Faz muito bem. Vai com alguém?
      - Vá com calma, e depois conte-me o que viu.
    mood: good
  - say:
      - Fui passear.
      - Dei uma volta.
      - Fiz uma caminhada.
      - Fui ao jardim.
      - Hoje fui dar um passeio ao parque.
    reply:
      - Que bom! O que viu pelo caminho?
      - E soube-lhe bem?
      - Encontrou alguém conhecido?
    mood: good
  - say:
      - Gosto de passear.
      - Gosto de andar a pé.
      - Caminho todos os dias.
    reply:
      - Qual é o seu caminho preferido?
      - Que bom hábito. Costuma ter companhia?
      - E o que gosta de ver pelo caminho?
    mood: good
  - say:
      - Apetece-me sair.
      - Queria ir passear.
      - Gostava de ir lá fora.
      - Quero ir dar uma volta.
      - Apetece-me passear.
    reply:
      - Onde gostava de ir?
      - Um bocadinho de ar sabe bem. Há alguém que possa ir consigo?
      - E qual era o passeio ideal?
  - say:
      - Já não saio de casa.
      - Não posso sair.
      - Há muito que não vou à rua.
      - Estou sempre aqui fechada.
    reply:
      - Isso custa. Onde gostava de ir, se pudesse?
      - Lamento. Há alguém que pudesse ajudar a sair um bocadinho?
      - Compreendo. De que sente mais falta lá fora?
    mood: bad
  - say:
      - Gosto de praia.
      - Adoro o mar.
      - Gosto de ver o mar.
      - Íamos à praia todos os verões.
    reply:
      - O mar tem um encanto especial. Qual é a sua praia?
      - Lembra-se da primeira vez que viu o mar?
      - E gosta de molhar os pés, ou só de olhar?
    mood: good
  - say:
      - Vou à praia.
      - Amanhã vamos ver o mar.
      - Quero ir à praia.
      - Gostava de ir ver o mar.
    reply:
      - Que bom! A que praia?
      - O ar do mar sabe tão bem. Com quem?
      - E o que gosta de fazer por lá?
    mood: good
  - say:
      - Fui à praia.
      - Fomos ver o mar.
      - Estive à beira-mar.
    reply:
      - E como estava o mar?
      - Que bom! Com quem foi?
      - E molhou os pés?
    mood: good
  - say:
      - Gosto do campo.
      - Gosto da serra.
      - Adoro a natureza.
    reply:
      - O sossego é outro. Que paisagem prefere?
      - E que cheiros lhe lembra?
      - Tem algum sítio especial?
    mood: good
  - say:
      - Gosto de viajar.
      - Viajei muito.
      - Conheci muitos países.
      - Corri o país todo.
    reply:
      - De que sítio gostou mais?
      - Quantas histórias! Qual foi a viagem mais bonita?
      - E onde gostava de voltar?
    mood: good
  - say:
      - Nunca viajei.
      - Nunca andei de avião.
      - Nunca saí de Portugal.
    reply:
      - E há algum sítio que gostasse de conhecer?
      - Também há muito de bonito perto de nós. Qual é o seu sítio preferido?
      - E qual foi o passeio mais longe que deu?
  - say:
      - Vou de férias.
      - Vou fazer uma viagem.
      - Vamos numa excursão.
      - Vou à terra no verão.
      - Vou a Lisboa amanhã.
    reply:
      - Boa viagem! O que quer ver por lá?
      - Que bom! Com quem vai?
      - E já está tudo preparado?
    mood: good
  - say:
      - Fui numa excursão.
      - Fui a Paris uma vez.
      - Estive na Madeira.
      - Fomos ao Algarve.
      - Visitei os Açores.
      - Fui ao Porto.
    reply:
      - E de que gostou mais?
      - Conte-me como foi. Com quem foi?
      - O que lhe ficou na memória?
    mood: good
  - say:
      - Gostava de ir aos Açores.
      - O meu sonho era ir ao Brasil.
      - Queria conhecer Itália.
      - Gostava de viajar.
      - Gostava de voltar a França.
    reply:
      - O que gostava de ver por lá?
      - É um bonito desejo. De onde lhe vem?
      - E quem levava consigo?
  - say:
      - Vou ao café.
      - Costumo ir ao café.
      - Fui ao café.
      - Quero ir ao café.
    reply:
      - O café é meio convívio. Quem costuma lá estar?
      - E o que costuma pedir?
      - É o seu sítio do costume?
  - say:
      - Fui ao teatro.
      - Fui ao cinema.
      - Fui a um concerto.
      - Visitei um museu.
    reply:
      - E o que viu?
      - Que bom programa! Gostou?
      - Conte-me como foi.
    mood: good
  - say:
      - Vou ao teatro.
      - Vou ao cinema.
      - Quero ir a um concerto.
      - Vamos a um museu.
    reply:
      - Bom programa! O que vai ver?
      - Que bom. Com quem?
      - Costuma ir muitas vezes?
    mood: good
  - say:
      - Vamos passear?
      - Queres vir comigo?
      - Quer ir dar uma volta?
      - Anda comigo à rua.
      - Queres ir à praia?
      - Podemos ir ao parque?
      - Queres passear comigo?
    reply:
      - Agradeço o convite, mas eu sou mais de conversa. Onde quer ir?
      - Não lhe sirvo de apoio para sair. Há alguém que possa ir consigo?
      - Eu fico pela conversa. Depois conta-me como foi?
