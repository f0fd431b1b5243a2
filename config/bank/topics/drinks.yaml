# Model-written.
words: '@drink beber bebi bebo sede'
follow_ups:
  neutral:
    - Por falar nisso, o que gosta mais de beber?
    - Conte-me mais. É um hábito antigo?
    - E costuma ter companhia nessas horas?
  bad:
    - Compreendo. Quer contar-me mais?
    - Estou a perceber. E o que lhe sabe bem?
    - Já falou disso com alguém?
exchanges:
  - say:
      - Tenho sede.
      - Estou com sede.
      - Quero um copo de água.
      - Tenho a boca seca.
    reply:
      - Tem água à mão? Se não, peça a alguém, que eu não a consigo levar.
      - Beba com calma. Tem um copo por perto?
      - Eu não consigo ir buscar água. Há alguém a quem possa pedir?
  - say:
      - Bebo pouca água.
      - Esqueço-me de beber água.
      - Tenho de beber mais água.
    reply:
      - É fácil esquecer. Costuma ter um copo por perto?
      - E há outra bebida que lhe saiba melhor?
      - Acontece a muita gente. Já bebeu hoje?
  - say:
      - Gosto de café.
      - Não passo sem o meu café.
      - Adoro um cafezinho depois do almoço.
    reply:
      - Como gosta do café, curto ou cheio?
      - E onde lhe sabe melhor o café?
      - O café pede conversa. Com quem costuma tomá-lo?
    mood: good
  - say:
      - Vou tomar um café.
      - Apetece-me um chá.
      - Vou fazer um chá.
      - Quero um café.
      - Vou beber um copo de leite.
      - Estou a beber um chá.
    reply:
      - Que lhe saiba bem! Com alguma coisa a acompanhar?
      - É uma boa pausa. Como gosta de o tomar?
      - Bom proveito! É costume a esta hora?
  - say:
      - Já tomei café.
      - Bebi um chá.
      - Tomei um cafezinho.
    reply:
      - E soube-lhe bem?
      - É um bom bocadinho do dia. Teve companhia?
      - E agora, o que vai fazer?
  - say:
      - Gosto de chá.
      - Bebo um chá antes de dormir.
      - Prefiro chá de camomila.
    reply:
      - Um chá aconchega. Qual é o seu preferido?
      - E costumava apanhar ervas para o chá?
      - Gosta do chá simples ou com mel?
    mood: good
  - say:
      - Gosto de um copo de vinho.
      - Bebo um copinho de vinho à refeição.
      - Gosto de vinho tinto.
    reply:
      - E de que região prefere o vinho?
      - Na sua terra fazia-se vinho?
      - Por falar em vinho, já andou nas vindimas?
  - say:
      - Gosto de cerveja.
      - Bebi uma cerveja.
      - Uma cerveja fresca sabe bem.
    reply:
      - E com que petisco?
      - Com quem gosta de brindar?
      - Tem algum sítio preferido para isso?
  - say:
      - Não bebo álcool.
      - Já não bebo vinho.
      - Deixei de beber café.
    reply:
      - E o que gosta de beber?
      - Compreendo. Sente falta?
      - E o que toma em vez disso?
