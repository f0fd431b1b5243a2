# Model-written.
words: jardim horta quintal flor planta rosa vaso regar plantar plantei semear árvore
follow_ups:
  neutral:
    - Conte-me mais. Gosta das coisas da natureza?
    - E sempre gostou dessas coisas da terra?
    - Estou a ouvir. Quer descrever-me como é?
  good:
    - Que bom! Quer descrever-me como é?
    - As plantas dão muita alegria. Conte-me mais.
    - Que bonito. De que gosta mais?
  bad:
    - Que pena. O que aconteceu?
    - Lamento. Quer contar-me mais?
    - Compreendo. Tem quem ajude?
exchanges:
  - say:
      - Gosto de flores.
      - Adoro rosas.
      - As minhas flores preferidas são os cravos.
      - Gosto de plantas.
    reply:
      - E de que cor gosta mais delas?
      - Que recordações lhe trazem?
      - Costuma ter algumas por perto?
    mood: good
  - say:
      - Tenho uma horta.
      - Tenho um quintal.
      - Gosto de jardinagem.
      - Tenho um jardim.
      - Gosto de mexer na terra.
    reply:
      - O que gosta mais de plantar?
      - Isso dá trabalho e dá gosto. Como está nesta altura?
      - Com quem aprendeu a tratar da terra?
    mood: good
  - say:
      - Tinha uma horta.
      - Tinha um quintal com árvores de fruto.
      - Cultivava batatas e couves.
    reply:
      - E o que se dava melhor?
      - O que é nosso sabe sempre melhor. Sente falta?
      - Quem ajudava no trabalho?
  - say:
      - Vou regar as plantas.
      - Já reguei as flores.
      - Estive a tratar do jardim.
      - Vou para a horta.
      - Vou tratar do jardim.
      - Vou regar os vasos.
    reply:
      - E como estão as plantas?
      - Elas agradecem. Qual é a sua preferida?
      - Tem algum segredo para as ter bonitas?
  - say:
      - Plantei tomates.
      - Semeei feijão.
      - Vou plantar alfaces.
    reply:
      - Oxalá pegue bem. Quando é a colheita?
      - E costuma dar-se bem nessa terra?
      - Liga às luas para semear?
  - say:
      - As rosas já abriram.
      - A orquídea deu flor.
      - O jardim está lindo.
      - Está tudo florido.
      - Tenho umas flores muito bonitas.
    reply:
      - Que bonito! De que cor são as flores?
      - Dá gosto ver, não dá? Descreva-me.
      - Que alegria. E têm cheiro?
    mood: good
  - say:
      - A planta secou.
      - As flores murcharam.
      - A geada queimou as couves.
    reply:
      - Que pena. O que terá sido?
      - Às vezes ainda rebentam. Tinha-as há muito?
      - Lamento. Pensa plantar outras?
    mood: bad
  - say:
      - Apanhei laranjas.
      - O limoeiro está carregado.
      - Colhi tomates da horta.
      - A figueira deu muitos figos.
    reply:
      - Que fartura! O que vai fazer com a colheita?
      - Do nosso sabe sempre melhor. Costuma oferecer?
      - E este ano, que tal a qualidade?
    mood: good
