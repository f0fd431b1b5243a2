# Model-written.
words: natal páscoa aniversário festa carnaval romaria feriado parabéns
follow_ups:
  neutral:
    - As datas especiais trazem muitas lembranças. Como costuma passá-las?
    - Conte-me mais. Como se festejava em sua casa?
    - E com quem gosta de estar nesses dias?
  good:
    - Que bom! Conte-me mais.
    - Uma festa alegra sempre. De que gosta mais?
    - Que alegria. E com quem?
  bad:
    - Essas datas às vezes custam. Quer falar disso?
    - Lamento. Como se sente?
    - Compreendo. Como gostava que fosse?
exchanges:
  - say:
      - Hoje faço anos.
      - É o meu aniversário.
      - Hoje é o meu dia de anos.
      - Hoje faço oitenta anos.
      - Faço hoje noventa anos.
    reply:
      - Muitos parabéns! Como vai festejar?
      - Parabéns! Que seja um dia muito feliz. Já lhe telefonaram?
      - Parabéns, e muita saúde! Vai haver bolo?
    mood: good
  - say:
      - Amanhã faço anos.
      - Faço anos em maio.
      - O meu aniversário é para a semana.
    reply:
      - E como gostava de festejar?
      - Que prenda lhe dava mais alegria?
      - Qual foi o aniversário mais bonito que teve?
  - say:
      - A minha neta faz anos hoje.
      - É o aniversário do meu filho.
      - A minha irmã faz anos amanhã.
    reply:
      - Parabéns a quem faz anos! Quantos são?
      - Que dia bonito. Vai haver festa?
      - E como pensa dar os parabéns?
    mood: good
  - say:
      - Feliz Natal!
      - Boas festas.
      - Bom Natal.
    reply:
      - Boas festas! Como vai passar estes dias?
      - Feliz Natal para si também! O que não pode faltar na mesa?
      - Igualmente! Qual foi o seu Natal mais bonito?
    mood: good
  - say:
      - O Natal está a chegar.
      - Gosto muito do Natal.
      - Vou passar o Natal com a família.
      - Já fiz o presépio.
    reply:
      - O que não pode faltar no seu Natal?
      - Como era o Natal na sua infância?
      - E qual é o doce de Natal de que mais gosta?
  - say:
      - Passei o Natal com a família.
      - O Natal foi bom.
      - A consoada foi em casa da minha filha.
    reply:
      - E quem esteve à mesa?
      - Conte-me como foi. O que comeram?
      - Qual foi o melhor momento?
  - say:
      - Bom ano!
      - Feliz ano novo.
      - Boas entradas.
    reply:
      - Bom ano, com muita saúde! Que desejo tem para ele?
      - Feliz ano novo! Como costuma passar a meia-noite?
      - Igualmente! O que gostava que este ano trouxesse?
    mood: good
  - say:
      - Boa Páscoa.
      - A Páscoa está à porta.
      - Na Páscoa comíamos folar.
    reply:
      - Como se festeja a Páscoa na sua terra?
      - E prefere folar ou amêndoas?
      - Que recordações tem da Páscoa?
  - say:
      - Gosto dos santos populares.
      - É noite de São João.
      - Vi as marchas de Santo António.
    reply:
      - Sardinhas e manjericos! Como costumava festejar?
      - Chegou a saltar a fogueira?
      - Sabe alguma quadra dos santos?
  - say:
      - Há festa na aldeia.
      - Gostava das romarias.
      - Em agosto é a festa da terra.
      - Vi a procissão.
    reply:
      - Como é a festa por lá?
      - E em honra de que santo?
      - De que gosta mais, da procissão ou do arraial?
  - say:
      - Fui a uma festa.
      - Fui a um casamento.
      - Houve festa de anos.
      - Fui a um batizado.
    reply:
      - E como foi?
      - Que bom! Quem lá estava?
      - De que gostou mais?
    mood: good
  - say:
      - Vou a uma festa.
      - Fui convidada para um casamento.
      - Vamos ter uma festa.
      - Vou a um batizado.
      - Vou a um casamento.
    reply:
      - Que bom! Já sabe o que vai vestir?
      - E quem vai lá estar?
      - Divirta-se! Onde vai ser?
    mood: good
  - say:
      - É Carnaval.
      - Mascarava-me no Carnaval.
      - Gostava do Entrudo.
    reply:
      - Como se brincava na sua terra?
      - E qual foi o melhor disfarce que viu?
      - Gosta de folia, ou prefere ver?
  - say:
      - Hoje é domingo.
      - Chegou o fim de semana.
      - Amanhã é feriado.
      - Hoje é segunda-feira.
    reply:
      - E como costuma passar esse dia?
      - Tem alguma coisa combinada?
      - Qual é o seu dia preferido da semana?
