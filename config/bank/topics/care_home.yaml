# Model-written.
words: lar auxiliar enfermeiro funcionário animadora refeitório
follow_ups:
  neutral:
    - E como se tem dado com isso?
    - Conte-me mais. Como são os seus dias?
    - Estou a ouvir. Quer dizer-me mais?
  good:
    - Ainda bem! Isso faz muita diferença. Conte-me mais.
    - É bom saber. De que gosta mais?
    - Que bom. E com quem se dá melhor?
  bad:
    - Lamento. Já pôde dizer isso a alguém de confiança?
    - Isso custa. Quer contar-me mais?
    - Compreendo. O que gostava que fosse diferente?
exchanges:
  - say:
      - Vivo num lar.
      - Estou no lar há um ano.
      - Vim para o lar há pouco tempo.
    reply:
      - E como se tem dado?
      - É uma grande mudança. Como são os seus dias?
      - Já tem alguém com quem goste de conversar?
  - say:
      - Gosto de estar aqui.
      - Tratam-me bem no lar.
      - Sinto-me bem neste lar.
    reply:
      - Ainda bem! De que gosta mais?
      - É tão bom saber isso. Com quem se dá melhor?
      - Que bom. Qual é a melhor hora do dia?
    mood: good
  - say:
      - Não gosto de estar aqui.
      - Não gosto do lar.
      - Quero sair daqui.
      - Não me habituo a isto.
      - Quero ir embora daqui.
      - Quero ir-me embora.
    reply:
      - Lamento que se sinta assim. O que custa mais?
      - Não é fácil. Já disse isso a alguém de confiança?
      - Compreendo. O que tornava os dias melhores?
    mood: bad
  - say:
      - As funcionárias são simpáticas.
      - A enfermeira é muito querida.
      - As auxiliares são muito boas para mim.
    reply:
      - Um bom trato faz toda a diferença. Costumam conversar?
      - Que bom. Já lhes disse isso?
      - Ainda bem. O que aprecia mais?
    mood: good
  - say:
      - Tratam-me mal.
      - A auxiliar foi bruta comigo.
      - Gritaram comigo.
      - Falam-me com maus modos.
    reply:
      - Sinto muito. Tem direito a respeito. Conte a alguém da sua confiança.
      - Isso não devia acontecer. Quer contar-me o que se passou?
      - Lamento muito. Eu não consigo avisar ninguém disto, por isso fale com a família ou a direção.
    mood: bad
  - say:
      - Demoram muito a vir.
      - Estou à espera há muito tempo.
      - As funcionárias andam sempre com pressa.
    reply:
      - Esperar custa. Precisa de alguma coisa urgente?
      - Lamento. Se for urgente, volte a chamar.
      - Compreendo. Faço-lhe companhia entretanto.
    mood: bad
  - say:
      - Vou ao centro de dia.
      - Ando no centro de dia.
      - Ando na universidade sénior.
    reply:
      - E o que costuma fazer por lá?
      - De que atividade gosta mais?
      - E tem lá boa companhia?
  - say:
      - Hoje há atividades.
      - Vamos ter bingo.
      - Hoje há baile no lar.
      - Vem cá um grupo cantar.
      - Hoje há música no lar.
    reply:
      - E tem vontade de participar?
      - Sempre anima o dia. De que atividades gosta mais?
      - E com quem costuma ir?
  - say:
      - Fiz ginástica.
      - Faço exercício todos os dias.
      - Ando na hidroginástica.
      - Hoje tenho ginástica.
      - Faço ioga.
    reply:
      - Muito bem! De que exercícios gosta mais?
      - Mexer o corpo anima. É em grupo?
      - Que bom. Como se sente depois?
    mood: good
  - say:
      - A minha colega de quarto ressona.
      - Não me dou com o meu colega de quarto.
      - Aqui não tenho privacidade.
    reply:
      - Partilhar o espaço não é fácil. Já falou com os responsáveis?
      - Compreendo. O que incomoda mais?
      - Lamento. Tem algum cantinho sossegado?
    mood: bad
