# Model-written.
follow_ups:
  question:
    - De cozinha sei pouco, que nunca provei nada. O que me diz?
    - Isso não sei, mas gosto de falar de comida. Como é que gosta mais?
  neutral:
    - Conte-me mais. E à mesa, de que gosta mais?
    - Por falar em comida, que sabores lhe lembram a sua terra?
    - Estou a ouvir. Quem cozinhava em sua casa?
  good:
    - Há sabores que dão alegria. Traz-lhe alguma recordação?
    - Tem bom gosto. Conte-me mais.
    - Que bom! E como gosta mais disso?
  bad:
    - Compreendo. E o que lhe sabe bem?
    - Que pena. O que preferia?
    - Estou a perceber. Quer contar-me mais?
words: '@fruit @food cozinhar cozinho cozinhei receita forno prato'
exchanges:
  - say:
      - Gosto de comer.
      - Sou um bom garfo.
      - Como de tudo.
      - Gosto de comida portuguesa.
    reply:
      - Assim dá gosto! Qual é o seu prato preferido?
      - E o que não pode faltar na sua mesa?
      - Que bom. Qual é o melhor prato da sua terra?
    mood: good
  - say:
      - O meu prato preferido é arroz de pato.
      - Gosto muito de massa.
      - Adoro feijoada.
      - A minha comida favorita é frango assado.
      - Gosto de pizza.
    reply:
      - Tem bom gosto. Costuma comer muitas vezes?
      - Boa escolha! Onde comeu o melhor?
      - E traz-lhe alguma recordação?
    mood: good
  - say:
      - Não gosto de peixe.
      - Não gosto de sopa.
      - Detesto favas.
      - Não gosto de carne.
      - Nunca gostei de queijo.
      - Não gosto de café.
    reply:
      - Gostos não se discutem. O que prefere?
      - Está no seu direito. Foi sempre assim?
      - Compreendo. E o que é que lhe sabe mesmo bem?
    mood: bad
  - say:
      - Gosto de bacalhau.
      - Adoro bacalhau com natas.
      - O meu prato preferido é bacalhau à Brás.
    reply:
      - Dizem que há mil maneiras de fazer bacalhau. Qual é a melhor?
      - O fiel amigo! Quem fazia o melhor bacalhau?
      - Bacalhau é sempre festa. Com que o acompanha?
    mood: good
  - say:
      - Gosto de sardinhas.
      - Adoro sardinhas assadas.
      - Não há como uma sardinha no pão.
    reply:
      - Sardinhas lembram logo o verão. No pão ou no prato?
      - E com pimentos, as sardinhas?
      - Onde comeu as melhores sardinhas?
    mood: good
  - say:
      - Gosto de peixe.
      - Prefiro peixe.
      - Adoro peixe grelhado.
    reply:
      - Qual é o seu peixe preferido?
      - Peixe fresco é outra coisa. Grelhado ou cozido?
      - E onde costumava comprar o peixe?
    mood: good
  - say:
      - Gosto de carne.
      - Prefiro carne.
      - Adoro carne assada.
    reply:
      - E como gosta mais da carne?
      - Com que acompanha a carne?
      - Qual é o prato de carne dos dias de festa?
    mood: good
  - say:
      - Gosto de sopa.
      - Como sopa todos os dias.
      - Uma sopa quente sabe sempre bem.
    reply:
      - Uma sopa aconchega. Qual é a sua preferida?
      - O que não pode faltar numa boa sopa?
      - Quem fazia a melhor sopa lá em casa?
    mood: good
  - say:
      - Gosto de caldo verde.
      - Adoro um caldo verde com chouriço.
      - Um caldo verde sabe sempre bem.
    reply:
      - E com broa a acompanhar?
      - A couve tem de ser bem fininha, não é?
      - Lembra as festas populares. Costumava fazê-lo?
    mood: good
  - say:
      - Gosto de cozido à portuguesa.
      - Adoro um bom cozido.
      - Ao domingo era sempre cozido.
    reply:
      - O que não pode faltar no cozido?
      - Cozido pede mesa cheia. Quem se juntava?
      - Como se faz o cozido na sua terra?
    mood: good
  - say:
      - Gosto de doces.
      - Sou muito gulosa.
      - Adoro bolos.
      - Gosto de chocolate.
      - Não resisto a uma sobremesa.
      - Gosto de gelados.
      - A minha sobremesa preferida é pudim.
    reply:
      - Um docinho alegra o dia. Qual é o seu preferido?
      - E qual é o doce da sua terra?
      - Quem fazia os melhores doces lá em casa?
    mood: good
  - say:
      - Gosto de arroz-doce.
      - Adoro arroz-doce com canela.
      - A minha mãe fazia arroz-doce.
    reply:
      - Com desenhos de canela por cima?
      - Sabe a dia de festa. Leva ovos, na sua receita?
      - Qual é o segredo para ficar cremoso?
    mood: good
  - say:
      - Gosto de pastéis de nata.
      - Comi um pastel de nata.
      - Adoro um pastel de nata com o café.
    reply:
      - Com canela ou sem canela?
      - E onde se comem os melhores?
      - Um belo mimo! Prefere morno ou frio?
    mood: good
  - say:
      - Gosto de fruta.
      - Adoro cerejas.
      - Gosto muito de laranjas.
      - Como uma maçã todos os dias.
      - Gosto de morangos.
      - Adoro uvas.
      - Gosto de figos.
    reply:
      - A fruta da época é a melhor. Qual prefere?
      - E costumava apanhar fruta em criança?
      - Que bom. Qual é a melhor fruta da sua terra?
    mood: good
  - say:
      - Gosto de pão.
      - Adoro pão quente.
      - Cozíamos o pão no forno de lenha.
    reply:
      - O pão acabado de fazer é outra coisa. Com que o come?
      - Como é o pão da sua terra?
      - Já amassou pão alguma vez?
    mood: good
  - say:
      - Gosto de queijo.
      - Adoro queijo da serra.
      - Gosto de pão com queijo.
    reply:
      - Prefere o queijo fresco ou curado?
      - E qual é o melhor queijo, para si?
      - Queijo com marmelada, gosta?
    mood: good
  - say:
      - Gosto de castanhas.
      - Adoro castanhas assadas.
      - Já há castanhas.
    reply:
      - Quentes e boas! Prefere as castanhas assadas ou cozidas?
      - Castanhas lembram o magusto. Costumava ir?
      - E já apanhou castanhas alguma vez?
    mood: good
  - say:
      - Gosto de legumes.
      - Gosto de salada.
      - Como muita hortaliça.
    reply:
      - E quais são os seus preferidos?
      - Da horta sabem melhor. Já teve uma?
      - Como gosta de os temperar?
    mood: good
  - say:
      - Gosto de cozinhar.
      - Sempre cozinhei bem.
      - Adoro estar na cozinha.
      - Era boa cozinheira.
      - Gosto de fazer bolos.
    reply:
      - Qual é a sua especialidade?
      - Com quem aprendeu?
      - Que prato lhe pediam mais?
    mood: good
  - say:
      - Não sei cozinhar.
      - Já não cozinho.
      - Não gosto de cozinhar.
    reply:
      - E quem trata das refeições?
      - Compreendo. E à mesa, de que gosta mais?
      - Quem é a melhor mão na cozinha que conheceu?
  - say:
      - Vou fazer o jantar.
      - Vou fazer uma sopa.
      - Estou a fazer o almoço.
      - Vou cozinhar.
      - Vou fazer um bolo.
      - Estou a cozinhar.
      - Vou cozinhar peixe.
      - Vou preparar o almoço.
      - Tenho de fazer o jantar.
    reply:
      - E o que vai levar?
      - Que saia bem! Qual é o seu segredo?
      - É receita sua, ou aprendeu com alguém?
  - say:
      - Fiz um bolo.
      - Fiz uma sopa.
      - Hoje cozinhei eu.
      - Fiz marmelada.
      - Estive a fazer o jantar.
    reply:
      - E que tal ficou?
      - Qual é o segredo da receita?
      - Com quem aprendeu a fazer?
  - say:
      - A minha mãe cozinhava muito bem.
      - A minha avó fazia uns bolos ótimos.
      - É uma receita da minha mãe.
      - A minha mulher fazia uma sopa muito boa.
    reply:
      - Esses sabores nunca se esquecem. Qual recorda mais?
      - E a receita ficou na família?
      - Como era essa cozinha?
  - say:
      - Queimei o jantar.
      - Deixei queimar a comida.
      - O bolo saiu mal.
    reply:
      - Acontece aos melhores. O fogão já está desligado?
      - Que pena! Ainda se aproveita alguma coisa?
      - Deixe lá. Tem outra coisa para comer?
    mood: bad
  - say:
      - Sabe alguma receita?
      - Como se faz arroz-doce?
      - Ensina-me uma receita.
      - Como se faz um bolo?
    reply:
      - De receitas sabe de certeza mais do que eu. Como costuma fazer?
      - Não tenho livro de receitas. Lembra-se do que leva?
      - Nunca cozinhei, mas gostava de ouvir a sua maneira.
