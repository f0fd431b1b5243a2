# Model-written.
follow_ups:
  question:
    - De saúde não sei aconselhar. O médico ou o SNS 24 podem ajudar.
    - Isso é melhor perguntar a quem cuida da sua saúde. Como se sente?
  neutral:
    - Quer contar-me mais sobre isso?
    - E como tem sido?
    - Estou a ouvir. Isso incomoda muito?
  good:
    - Ainda bem! Como se sente agora?
    - É bom saber. Conte-me mais.
    - Que bom. Oxalá continue assim.
  bad:
    - Lamento. Quer contar-me como tem sido?
    - Isso deve custar. Quem cuida da saúde aí em casa já sabe?
    - Sinto muito. Se piorar, convém falar com um médico ou com o SNS 24.
words: '@body dor dói doem doer doente febre tosse constipado gripe tonturas'
exchanges:
  - say:
      - Tenho dores.
      - Dói-me tudo.
      - Estou cheia de dores.
      - Dói-me o corpo todo.
      - Hoje estou com muitas dores.
      - Acordei com dores.
    reply:
      - Lamento muito. Já disse a quem cuida de si?
      - As dores cansam muito. São as do costume, ou é coisa nova?
      - Sinto muito. Se forem fortes ou diferentes, ligue para o SNS 24.
    mood: bad
  - say:
      - Dói-me a cabeça.
      - Tenho dores de cabeça.
      - Estou com uma dor de cabeça.
    reply:
      - Lamento. Se for forte ou repentina, chame já alguém. Começou há muito?
      - Que incómodo. Prefere um bocadinho de sossego?
      - Sinto muito. Se não passar, diga a quem cuida de si.
    mood: bad
  - say:
      - Doem-me as costas.
      - Tenho dores nas costas.
      - Estou mal das costas.
      - Dói-me a coluna.
    reply:
      - Lamento. Há alguma posição em que esteja melhor?
      - Isso custa muito. Já vem de há muito tempo?
      - Sinto muito. Já falou disso ao médico?
    mood: bad
  - say:
      - Doem-me os joelhos.
      - Doem-me as pernas.
      - Dói-me a anca.
      - Tenho dores nos pés.
      - Dói-me o joelho.
    reply:
      - Lamento. Custa-lhe mais a andar ou em repouso?
      - Isso incomoda muito. Já falou com o médico?
      - Vá com calma. Dói há muito tempo?
    mood: bad
  - say:
      - Dói-me o ombro.
      - Doem-me as mãos.
      - Dói-me o pescoço.
      - Tenho uma dor no braço.
      - Doem-me os dedos.
    reply:
      - Lamento. É coisa nova? Se for, diga já a alguém.
      - Isso atrapalha o dia. Dói há muito tempo?
      - Sinto muito. Quem cuida de si já sabe?
    mood: bad
  - say:
      - Dói-me a barriga.
      - Dói-me o estômago.
      - Estou enjoada.
      - Estou maldisposto.
      - O almoço caiu-me mal.
      - Tenho azia.
      - Estou com dores de barriga.
    reply:
      - Lamento. Começou há muito? Se não passar, avise alguém.
      - Que desconforto. Já disse a quem cuida de si?
      - Sinto muito. Se piorar, ligue para o SNS 24.
    mood: bad
  - say:
      - Dói-me um dente.
      - Tenho dores de dentes.
      - Dói-me o ouvido.
      - Dói-me a garganta.
    reply:
      - Isso incomoda muito. Desde quando?
      - Lamento. Já pediu a alguém para ver isso?
      - Sinto muito. Se não passar, convém marcar consulta.
    mood: bad
  - say:
      - Estou constipada.
      - Apanhei uma constipação.
      - Estou com gripe.
      - Tenho tosse.
      - Tenho o nariz entupido.
      - Não paro de espirrar.
      - Apanhei uma gripe.
      - Estou rouco.
    reply:
      - As melhoras! Há quantos dias está assim?
      - Que maçada. Tem quem olhe por si?
      - Lamento. Se tiver febre ou piorar, ligue para o SNS 24.
    mood: bad
  - say:
      - Estou doente.
      - Tenho febre.
      - Acho que estou a ficar doente.
      - Ando adoentado.
    reply:
      - Lamento. Já avisou alguém? O SNS 24 também pode ajudar.
      - As melhoras. Convém dizer a quem cuida de si. O que sente?
      - Sinto muito. Tem alguém por perto que possa ajudar?
    mood: bad
  - say:
      - Tenho tonturas.
      - Sinto-me tonta.
      - Tenho a cabeça a andar à roda.
      - Sinto-me fraco.
    reply:
      - Sente-se com cuidado e chame alguém. Se não passar, ligue para o SNS 24.
      - Não se levante sem apoio. Há alguém por perto?
      - Convém avisar já quem cuida de si. Começou há muito?
    mood: bad
  - say:
      - É o reumatismo.
      - Tenho artroses.
      - Doem-me os ossos com este tempo.
      - Tenho artrite.
    reply:
      - Isso mói muito. Há dias melhores do que outros?
      - Lamento. O que lhe custa mais fazer?
      - Sinto muito. O que costuma dar-lhe algum conforto?
    mood: bad
  - say:
      - Tenho as pernas inchadas.
      - Tenho os pés inchados.
      - Tenho cãibras.
      - Tenho comichão.
    reply:
      - Que incómodo. Já mostrou a um enfermeiro ou ao médico?
      - Lamento. Está assim há muito tempo?
      - Convém dizer a quem cuida de si. Como se sente, de resto?
    mood: bad
  - say:
      - Custa-me andar.
      - Já não ando como dantes.
      - As pernas já não ajudam.
      - Custa-me subir as escadas.
      - Canso-me depressa.
    reply:
      - Isso custa. Tem algum apoio que ajude?
      - Devagar também se chega. Onde gostava de ir?
      - Lamento. Já falou disso com o médico?
    mood: bad
  - say:
      - Ando de bengala.
      - Uso andarilho.
      - Ando de cadeira de rodas.
    reply:
      - E como se tem dado com isso?
      - O que importa é ir com segurança. Onde gosta de ir?
      - Foi difícil habituar-se?
  - say:
      - Tenho medo de cair.
      - Tenho pouco equilíbrio.
      - Não me sinto segura a andar.
    reply:
      - É um receio muito natural. Já falou dele a quem cuida de si?
      - Vá sempre sem pressa. Onde sente mais insegurança?
      - Compreendo. Tem algum apoio para andar?
    mood: bad
  - say:
      - Vejo mal.
      - Já não vejo bem.
      - Tenho cataratas.
      - Não consigo ler as letras pequenas.
      - Tenho a vista cansada.
      - Os meus olhos já não são o que eram.
      - Tenho a vista turva.
    reply:
      - Isso atrapalha muito. Tem ido ao médico dos olhos?
      - Lamento. O que lhe custa mais fazer?
      - Para conversar comigo não precisa da vista. Como se tem arranjado?
    mood: bad
  - say:
      - Ouço mal.
      - Estou a ficar surda.
      - Uso aparelho nos ouvidos.
      - Já não ouço bem.
    reply:
      - Se quiser, peça-me para falar mais alto ou mais devagar.
      - Isso cansa, nas conversas. Consegue ouvir-me bem?
      - Compreendo. Repito as vezes que forem precisas.
    mood: bad
  - say:
      - Tenho diabetes.
      - Tenho a tensão alta.
      - Tenho colesterol.
      - Sofro do coração.
      - Tenho Parkinson.
    reply:
      - Isso pede cuidados. Como tem lidado?
      - Compreendo. Tem tido acompanhamento do médico?
      - E como se tem sentido ultimamente?
  - say:
      - Hoje não tenho dores.
      - Já não me dói.
      - A dor passou.
      - Não me dói nada.
      - As costas estão melhores.
      - Já não me doem as costas.
      - A ferida já sarou.
      - Já não tenho febre.
      - A perna já está boa.
    reply:
      - Que alívio! O que lhe apetece fazer?
      - Ainda bem! Oxalá continue assim.
      - Boa notícia. Como vai aproveitar?
    mood: good
  - say:
      - Tenho saúde.
      - Estou bem de saúde.
      - Nunca estou doente.
      - Ainda estou rija.
    reply:
      - A saúde é o melhor que há. Qual é o seu segredo?
      - Que bom! O que gosta de fazer com ela?
      - Ainda bem! Sempre foi assim?
    mood: good
  - say:
      - Ando com prisão de ventre.
      - Estou com diarreia.
      - Ando mal dos intestinos.
    reply:
      - Que desconforto. Diga a quem cuida de si, sem vergonha nenhuma.
      - Lamento. Se continuar, ligue para o SNS 24.
      - Isso incomoda. Há quantos dias está assim?
    mood: bad
  - say:
      - Magoei-me no dedo.
      - Tenho uma ferida.
      - Tenho uma nódoa negra.
      - Aleijei-me.
    reply:
      - Lamento. Já mostrou a alguém?
      - Convém que alguém veja isso. Como aconteceu?
      - Que maçada. Dói muito?
    mood: bad
