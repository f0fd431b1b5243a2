# Model-written.
words: antigamente dantes infância juventude mocidade aldeia criança tropa guerra recordação
follow_ups:
  neutral:
    - Gostava de ouvir mais. Que recordações lhe traz isso?
    - E o que recorda melhor dessa altura?
    - Quantas histórias deve ter. Quer contar-me mais?
  good:
    - Que boa recordação. Conte-me mais.
    - Bons tempos! Quem estava consigo?
    - É bonito ouvir isso. De que se lembra melhor?
  bad:
    - Não deve ter sido fácil. Quer falar disso?
    - Eram tempos duros. O que lhe dava força?
    - Lamento. Estou a ouvir, se quiser contar.
exchanges:
  - say:
      - Nasci numa aldeia.
      - Sou do Alentejo.
      - Sou de Trás-os-Montes.
      - Nasci em Lisboa.
      - A minha terra é no Minho.
      - Cresci no Porto.
      - Sou natural de Viseu.
      - Sou de uma aldeia perto de Viseu.
    reply:
      - Fale-me da sua terra. Como era quando lá cresceu?
      - E o que tem de mais bonito?
      - Ainda tem lá família ou amigos?
  - say:
      - Moro em Lisboa.
      - Vivo no Porto.
      - Moro numa vila pequena.
      - Vivo em Coimbra há muitos anos.
    reply:
      - E gosta de aí viver?
      - Qual é o seu sítio preferido por aí?
      - Mudou muito, com os anos?
  - say:
      - A minha terra é muito bonita.
      - Gosto muito da minha aldeia.
      - Lisboa é linda.
      - Gosto de Portugal.
    reply:
      - O que tem de mais bonito, para si?
      - Se eu lá fosse, o que me mostrava primeiro?
      - Nota-se o carinho. Conte-me mais.
    mood: good
  - say:
      - Antigamente era tudo diferente.
      - No meu tempo não era assim.
      - O mundo mudou muito.
      - Eram outros tempos.
    reply:
      - O que mudou mais, na sua opinião?
      - E do que havia antes, de que sente falta?
      - Conte-me como era.
  - say:
      - Tenho saudades de antigamente.
      - Bons tempos aqueles.
      - Quem me dera ser nova outra vez.
      - Tenho saudades da minha juventude.
    reply:
      - A que dia gostava de voltar?
      - O que tinham esses tempos de melhor?
      - Conte-me uma recordação boa dessa altura.
  - say:
      - Estava a lembrar-me da minha infância.
      - Quando eu era pequena.
      - Quando eu era novo.
      - Estive a pensar no passado.
      - Lembro-me como se fosse hoje.
    reply:
      - Conte-me. O que lhe veio à memória?
      - Gosto dessas histórias. Como era?
      - Estou a ouvir. Onde vivia nessa altura?
  - say:
      - Tive uma infância feliz.
      - Brincávamos na rua.
      - Jogava ao pião.
      - Fazia bonecas de trapos.
      - Saltava à corda com as amigas.
    reply:
      - Qual era a sua brincadeira preferida?
      - E com quem brincava?
      - Com pouco se fazia a festa. Conte-me mais.
    mood: good
  - say:
      - Éramos muito pobres.
      - Passámos fome.
      - Andava descalço.
      - Uma sardinha dava para três.
      - A vida era muito dura.
    reply:
      - Foram tempos muito duros. Como se arranjavam?
      - Isso não se esquece. Quem lhe dava força?
      - Foi preciso muita coragem. Quer contar-me mais?
    mood: bad
  - say:
      - Não havia eletricidade.
      - Íamos buscar água à fonte.
      - Lavávamos a roupa no rio.
      - Não tínhamos televisão.
      - Era à luz da candeia.
      - No meu tempo não havia telemóveis.
    reply:
      - Era outra vida. Como passavam os dias?
      - Hoje custa a imaginar. Conte-me como era.
      - E como eram os serões?
  - say:
      - Andei na escola até à quarta classe.
      - Lembro-me da minha professora.
      - Ia a pé para a escola.
      - Gostava da escola.
    reply:
      - Como era a sua escola?
      - De que gostava mais de aprender?
      - E lembra-se dos colegas?
  - say:
      - Nunca fui à escola.
      - Não pude estudar.
      - Não sei ler nem escrever.
    reply:
      - A vida também ensina muito. O que aprendeu com ela?
      - Eram tempos de poucas oportunidades. O que gostava de ter estudado?
      - E quem lhe ensinou o que sabe?
  - say:
      - Andei na tropa.
      - Fiz a tropa em Tancos.
      - Fui militar.
      - Estive na marinha.
    reply:
      - Como foram esses tempos?
      - Ficaram-lhe amigos de lá?
      - Quer contar-me alguma história dessa altura?
  - say:
      - Estive na guerra.
      - Andei na guerra do Ultramar.
      - Combati na Guiné.
    reply:
      - Isso marca uma vida. Conte só o que quiser.
      - Devem ter sido tempos muito duros. Quer falar disso?
      - Estou a ouvir, com respeito. Como foi o regresso?
    mood: bad
  - say:
      - Vivi em Angola.
      - Fui emigrante em França.
      - Estive trinta anos na Alemanha.
      - Emigrei para a Suíça.
      - Vivi em Moçambique.
      - Vivi vinte anos na Venezuela.
      - Estive emigrado.
    reply:
      - Como era a vida por lá?
      - E como foi chegar a uma terra nova?
      - Que recordações trouxe?
  - say:
      - Lembro-me do 25 de Abril.
      - Vivi o vinte e cinco de Abril.
      - No dia da revolução saí à rua.
    reply:
      - Onde estava nesse dia?
      - E como soube da notícia?
      - O que mudou na sua vida depois?
  - say:
      - No tempo do Salazar era diferente.
      - Vivi na ditadura.
      - Naquele tempo não se podia falar.
    reply:
      - Como era o dia a dia nessa altura?
      - Quem viveu é que sabe. O que recorda?
      - E como se falava disso em sua casa?
  - say:
      - Ia aos bailes.
      - Havia bailes na aldeia.
      - Dançava a noite toda.
    reply:
      - Que música se dançava?
      - E quem era o seu par?
      - Que animação! Como eram esses bailes?
    mood: good
  - say:
      - Andava nas vindimas.
      - Apanhávamos a azeitona.
      - Lembro-me das desfolhadas.
      - Fazíamos a matança do porco.
      - Andei na ceifa.
    reply:
      - Era trabalho e era convívio. Quem se juntava?
      - Como era um dia desses?
      - E cantava-se, enquanto se trabalhava?
  - say:
      - Estive a ver fotografias antigas.
      - Encontrei um álbum de fotografias.
      - Tenho aqui um retrato antigo.
    reply:
      - Cada retrato tem a sua história. Quem aparece?
      - Qual é a sua fotografia preferida?
      - Eu não consigo ver, mas gostava que ma descrevesse.
  - say:
      - Tenho oitenta anos.
      - Já tenho 90 anos.
      - Tenho setenta e cinco anos.
      - Vou fazer 85 anos.
      - Nasci em 1940.
    reply:
      - Tanta vida para contar! Que época recorda com mais gosto?
      - Bonita idade. O que lhe ensinaram os anos?
      - Já viu o mundo mudar muito. O que mais lhe fez impressão?
  - say:
      - Estou velha.
      - Já estou velho.
      - A idade não perdoa.
      - É triste envelhecer.
      - Já não tenho idade para isso.
    reply:
      - Os anos pesam, mas também ensinam. O que lhe custa mais?
      - Compreendo. E o que ainda lhe dá gosto?
      - Envelhecer tem dias difíceis. Como se tem sentido?
    mood: bad
  - say:
      - O tempo passa depressa.
      - Os anos voam.
      - Parece que foi ontem.
    reply:
      - É verdade. Que momento gostava de viver outra vez?
      - Passa num instante. Em que estava a pensar?
      - E o que ficou de melhor?
  - say:
      - Os jovens de hoje são diferentes.
      - A juventude só quer telemóveis.
      - Já não há respeito.
    reply:
      - Os tempos mudaram. Como era na sua juventude?
      - Que conselho daria aos mais novos?
      - E o que acha que podiam aprender consigo?
  - say:
      - Vim para Lisboa muito novo.
      - Saí da aldeia aos quinze anos.
      - Vim da terra à procura de trabalho.
    reply:
      - Que mudança! Como foram os primeiros tempos?
      - E conhecia alguém, quando chegou?
      - O que mais estranhou?
  - say:
      - A casa dos meus pais era de pedra.
      - Lembro-me da casa onde nasci.
      - Vivíamos numa casa pequena.
    reply:
      - Descreva-me essa casa. Como era a cozinha?
      - E quem lá vivia?
      - Ainda existe?
  - say:
      - A aldeia está deserta.
      - Já não vive ninguém na minha terra.
      - A escola da aldeia fechou.
    reply:
      - Como era quando estava cheia de gente?
      - E o que sente quando pensa nisso?
      - De que lugar de lá se lembra melhor?
  - say:
      - No tempo do escudo era tudo mais barato.
      - Um pão custava dois tostões.
      - Ganhava vinte escudos por dia.
    reply:
      - E o que se comprava com isso?
      - Outros tempos! Ainda faz contas em escudos?
      - Como se governava uma casa nessa altura?
  - say:
      - Tomávamos banho no rio.
      - Ia aos ninhos.
      - Subia às árvores.
      - Era muito traquina em pequeno.
    reply:
      - Que aventuras! Quem ia consigo?
      - E em casa, sabiam?
      - Qual foi a maior traquinice?
