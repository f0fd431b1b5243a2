# Subjects of conversation: pastimes. Model-written.
sewing:
  words: costurar, costurava, costura, coser, cosia, máquina de costura, dedal, remendar
  say:
    - Passava as tardes a costurar à janela.
    - A minha mãe cosia a roupa de todos nós.
    - Ainda tenho a minha máquina de costura.
  remarks:
    - A costura pede bom olho e paciência.
    - Saber de costura dá jeito a vida toda.
  past:
    - Que peça de costura dava mais gosto fazer?
    - Com quem se aprendia a costurar?
    - Onde se arranjavam os tecidos e as linhas?
  present:
    - O que é que gosta mais de costurar?
    - Que peça dá mais trabalho a costurar?
crochet:
  words: croché, crochê, crochet, fazer renda, fazia renda, faço renda, naperon, naperons, renda de bilros, rendas + fazia, rendas + faço, rendas + agulha
  say:
    - À tarde entretenho-me a fazer renda.
    - Fiz uma colcha de croché para cada filha.
    - Minha avó fazia crochê o dia inteiro.
  remarks:
    - Há muitas horas numa peça de renda.
    - De uma simples linha sai um trabalho fino.
  past:
    - Com quem se aprendia esse trabalho de renda?
    - De onde se tiravam os desenhos para a renda?
    - Com quem se aprendia a fazer renda?
  present:
    - O que gosta mais de ver feito em renda?
    - Como ganhou o gosto pela renda?
knitting:
  words: tricô, tricot, tricotar, tricotava, fazer malha, fazia malha, faço malha, novelo, novelos, cachecol + lã, cachecol + fazer, camisola + lã, camisola + fazer, casaquinho + lã, casaquinho + fazer, botinhas + lã, botinhas + fazer, meias de lã
  say:
    - Faço malha enquanto vejo televisão.
    - Tricotava camisolas para os netos todos.
    - Tenho ali uns novelos para um cachecol.
  remarks:
    - A malha feita à mão tem outro calor.
    - A malha vai crescendo carreira a carreira.
  past:
    - Que peça de malha dava mais gosto fazer?
    - Com quem se aprendia a fazer malha?
    - Onde se arranjava a lã?
  present:
    - O que dá mais gosto fazer em malha?
    - Que ponto de malha acha mais bonito?
embroidery:
  words: bordar, bordava, bordei, bordado, bordados, ponto de cruz, ponto cruz, arraiolos
  unless: a bordo
  say:
    - Bordei os lençóis todos do meu enxoval.
    - Gosto de fazer ponto de cruz.
    - A minha tia bordava toalhas lindas.
  remarks:
    - Bordar é trabalho de muita minúcia.
    - Um bordado faz-se devagar, ponto a ponto.
  past:
    - Que desenhos ficavam mais bonitos num bordado?
    - Com quem se aprendia a bordar?
    - Em que ocasiões se usavam as peças bordadas?
  present:
    - Que desenhos gosta mais de ver num bordado?
    - Como ganhou o gosto pelos bordados?
gardening:
  words: jardim, jardins, jardinagem, jardinar, canteiro, canteiros, minhas plantas, regar as plantas, vasos + plantas
  unless: jardim de infância, jardim zoológico
  say:
    - Tinha um jardim à frente de casa que era um mimo.
    - Gosto de me sentar ali no jardim.
    - Todos os dias vou regar as minhas plantas.
  remarks:
    - As plantas pedem cuidado todos os dias.
    - Um jardim muda com cada estação.
  past:
    - Que planta dava mais gosto ver crescer?
    - Em que altura do ano o jardim ficava mais bonito?
    - Quem tratava das plantas?
  present:
    - Que plantas gosta mais de ver num jardim?
    - Qual é o segredo para ter as plantas bonitas?
flowers:
  words: flores, rosas, roseira, roseiras, sardinheiras, hortênsias, orquídeas, camélias, malmequeres, dálias, cravos + jardim, violetas, gladíolos, jarros + flores
  say:
    - Sempre gostei muito de flores.
    - Tinha a varanda cheia de sardinheiras.
    - Trouxeram-me um ramo de rosas.
  remarks:
    - As flores mudam logo um lugar.
    - Cada flor tem o seu tempo.
  past:
    - Que flores lhe lembram a sua mocidade?
    - Que flores se viam mais na sua terra?
    - Qual é a flor cujo cheiro mais lhe agrada?
  present:
    - Há alguma flor que lhe lembre alguém?
    - Qual é a flor cujo cheiro mais lhe agrada?
cards:
  words: jogar às cartas, jogar cartas, jogava às cartas, jogávamos às cartas, jogamos às cartas, jogámos às cartas, jogo às cartas, jogo de cartas, à sueca, bisca, baralho, truco, sueca + jogar, sueca + jogámos, sueca + ganhei, sueca + jogo, ganhei às cartas, perdi às cartas, joguei às cartas, cartada
  say:
    - À tarde jogamos às cartas na sala.
    - Ninguém me ganhava à sueca.
    - Os homens ficavam jogando baralho.
  remarks:
    - Nas cartas conta a sorte e conta a manha.
    - Um baralho chega para encher uma tarde.
  past:
    - Quem tinha mais jeito para as cartas?
    - Às cartas, jogava-se a feijões ou a sério?
    - Havia quem fizesse batota às cartas?
  present:
    - Qual é o segredo para ganhar às cartas?
    - Quem é bom parceiro para as cartas?
dominoes:
  words: dominó, dominós
  say:
    - Ganhei ao dominó duas vezes seguidas.
    - À tarde jogamos dominó na sala.
    - O meu pai jogava dominó na taberna.
  remarks:
    - O dominó parece simples, mas tem a sua ciência.
    - No dominó é preciso estar com atenção às pedras.
  past:
    - Quem tinha mais jeito para o dominó?
    - Com quem aprendeu a jogar dominó?
    - Qual é o truque para ganhar ao dominó?
  present:
    - Quem lhe dá mais luta ao dominó?
    - Qual é o truque para ganhar ao dominó?
reading:
  words: livro, livros, gosto de ler, gostava de ler, leitura, romances, biblioteca, lia muito, leio muito
  say:
    - Sempre gostei de ler antes de dormir.
    - Ando a ler um livro muito bonito.
    - Ia buscar livros à carrinha da biblioteca.
  remarks:
    - Um livro faz boa companhia.
    - A ler, conhecem-se muitas outras vidas.
  past:
    - Que livros gostava mais de ler?
    - Como se arranjavam livros, nesse tempo?
    - Quem lia mais, em sua casa?
  present:
    - Que livros gosta mais de ler?
    - Há algum livro que lhe tenha ficado na memória?
newspaper:
  words: jornal, jornais, revistas, telejornal, noticiário
  say:
    - Leio o jornal todas as manhãs.
    - À noite vejo sempre o telejornal.
    - O jornal chegava à aldeia com dois dias de atraso.
  remarks:
    - As notícias dão sempre assunto.
    - Pelas notícias vai-se sabendo do mundo.
  past:
    - O que se lia primeiro, nas notícias?
    - Como chegavam as notícias à sua terra?
    - Com quem se comentavam as notícias?
  present:
    - Que notícias lhe interessam mais?
    - Com quem gosta de comentar as notícias?
poetry:
  words: poesia, poesias, poema, poemas, versos, poeta, quadras populares, camões, fernando pessoa, florbela
  say:
    - Sempre gostei de poesia.
    - O meu pai fazia versos de cabeça.
    - Ainda sei um poema que aprendi na escola.
  remarks:
    - Há versos que ficam para a vida toda.
    - Um verso diz muito em poucas palavras.
  past:
    - Que versos lhe ficaram mais no coração?
    - Como nasceu o seu gosto pela poesia?
    - Em que ocasiões se diziam versos?
  present:
    - O que é que mais lhe toca num poema?
    - Há algum verso que goste de dizer?
writing:
  words: gosto de escrever, gostava de escrever, meu diário, um diário, minhas memórias, escrevi um livro, escrever um livro, escrevo + caderno
  say:
    - Gosto de escrever as minhas coisas num caderno.
    - Em nova tinha um diário.
    - Queria escrever um livro com as minhas memórias.
  remarks:
    - O que fica escrito não se perde.
    - Escrever ajuda a arrumar as ideias.
  past:
    - O que lhe dava vontade de escrever?
    - A quem mostrava o que escrevia?
    - Ainda guarda esses escritos?
  present:
    - Sobre o que lhe dá mais gosto escrever?
    - Quem gostava que lesse o que escreve?
painting:
  words: pintura, pinturas, aguarela, aguarelas, desenhar, desenhava, pintar quadros, pintava quadros, gosto de pintar, estive a pintar, colorir, trabalhos manuais
  say:
    - Hoje estive a pintar na sala de atividades.
    - Em pequeno desenhava em tudo o que era papel.
    - Comecei a pintar quadros depois da reforma.
  remarks:
    - Entre cores e traços, o tempo passa depressa.
    - Pintar e desenhar ensinam a olhar com atenção.
  past:
    - O que gostava mais de pintar ou desenhar?
    - De onde veio o gosto pelas artes?
    - Onde foram parar esses trabalhos?
  present:
    - O que gosta mais de pintar ou desenhar?
    - De que cores gosta mais?
theatre:
  words: teatro, teatros, teatro de revista, revista à portuguesa, parque mayer, palco
  unless: palco da vida
  say:
    - Fomos uma vez ao teatro a Lisboa.
    - Na minha terra havia um grupo de teatro.
    - Gostava muito da revista à portuguesa.
  remarks:
    - Ver os artistas ao vivo é outra coisa.
    - No teatro, cada noite é diferente.
  past:
    - Que espetáculo lhe ficou mais na memória?
    - Como era o ambiente numa noite de teatro?
    - Alguma vez subiu ao palco?
  present:
    - No teatro, prefere rir ou comover-se?
    - Que artistas gosta de ver em palco?
cinema:
  words: cinema, cinemas, filme, filmes, matiné, matinê, vasco santana, beatriz costa
  say:
    - Ao domingo íamos ao cinema.
    - Ontem deu um filme antigo muito engraçado.
    - Gosto dos filmes do Vasco Santana.
  remarks:
    - Há filmes que não cansam.
    - O cinema leva as pessoas a outros mundos.
  past:
    - Que filme lhe ficou mais na memória?
    - Como era uma ida ao cinema, antigamente?
    - Que artistas de cinema admirava?
  present:
    - O que é que um bom filme tem de ter?
    - Que filme gostava de voltar a ver?
soap_operas:
  words: novela, novelas, telenovela, telenovelas
  say:
    - À noite não perco a minha novela.
    - Parava tudo para ver a telenovela.
    - A novela agora está numa parte muito boa.
  remarks:
    - Uma boa novela prende qualquer um.
    - As personagens das novelas tornam-se quase conhecidas.
  past:
    - Que novela lhe deixou mais saudades?
    - De que personagem da novela gostava mais?
    - Com quem costumava ver a novela?
  present:
    - O que é que mais lhe prende a atenção numa novela?
    - Qual foi a melhor novela que já viu?
television:
  words: ver televisão, vejo televisão, na televisão, vendo televisão, preço certo, programa da manhã, programa da tarde, a televisão, da televisão, concurso + televisão, Goucha, Fernando Mendes, Praça da Alegria
  say:
    - Passo a tarde a ver televisão.
    - Gosto de ver o Preço Certo.
    - Ontem deu na televisão um programa sobre aldeias.
  remarks:
    - A televisão vai fazendo companhia.
    - Na televisão há de tudo um pouco.
  past:
    - Que programas de televisão lhe deixaram saudades?
    - Com quem costumava ver televisão?
    - Onde viu televisão pela primeira vez?
  present:
    - Que programa de televisão lhe faz melhor companhia?
    - De que apresentador gosta mais?
photographs:
  words: fotografia, fotografias, foto, fotos, retrato, retratos, álbum
  say:
    - Estive a ver fotografias antigas.
    - Tenho o retrato dos meus pais na cómoda.
    - Só tenho uma foto daquela época.
  remarks:
    - Uma fotografia guarda muita coisa.
    - Um retrato faz parar o tempo.
  past:
    - Que fotografia antiga lhe diz mais?
    - Como era tirar um retrato, antigamente?
    - Quem guardava as fotografias da família?
    - Qual é a fotografia a que tem mais estima?
  present:
    - Qual é a fotografia que mais gosta de rever?
    - Que lembranças lhe vêm ao olhar para as fotografias?
clothes:
  words: um vestido, o vestido, vestidos, blusa, casaco, xaile, roupa nova, roupa de domingo, fato novo, gravata, chapéu, sapatos novos, saia + nova, saia + comprida, saia + rodada, avental, fato + escuro, fato + domingo, traje
  unless: vestido de noiva, chapéu de chuva, tirar o chapéu
  say:
    - Tinha um vestido azul que só usava ao domingo.
    - Hoje vesti a blusa que a minha filha me deu.
    - O meu pai nunca saía sem chapéu.
  remarks:
    - A roupa diz muito de cada tempo.
    - Há peças de roupa que ficam na memória.
  past:
    - Como se escolhia a roupa, nesse tempo?
    - Houve alguma peça de roupa de que gostasse muito?
    - Como era a roupa de domingo, nesse tempo?
  present:
    - Que cores gosta mais de vestir?
    - Qual é a peça de roupa a que tem mais estima?
jewellery:
  words: fio de ouro, cordão de ouro, brincos, arrecadas, anel, pulseira, medalhinha, joias, colar de, cordão + ouro, cordão + pescoço, ouro + usava, ouro + peito, coração de Viana
  say:
    - Estes brincos eram da minha mãe.
    - Ainda guardo o relógio de bolso do meu avô.
    - A minha madrinha deu-me um fio de ouro.
  remarks:
    - O ouro passava de mães para filhas.
    - Uma joia traz quase sempre uma história.
  past:
    - Em que dias se usavam as joias?
    - Ficou alguma joia na família?
    - Onde se compravam as joias, nesse tempo?
  present:
    - Qual é a joia a que tem mais estima?
    - Em que dias gosta de usar as suas joias?
dog:
  words: cão, cães, cadela, cãozinho, cadelinha, cachorro, cachorros, cachorra, cachorrinho, rafeiro, rafeira, canito, cadelas, perdigueiro
  unless: cachorro quente, vida de cão
  say:
    - Tínhamos um cão que ia comigo para todo o lado.
    - A minha filha tem uma cadela muito meiga.
    - Lá em casa sempre teve cachorro.
  remarks:
    - Um cão faz muita companhia.
    - Os cães afeiçoam-se muito às pessoas.
  past:
    - De que é que esse cão mais gostava?
    - O cão era de guarda ou mais de companhia?
    - Que manhas tinha o cão?
  present:
    - O que aprecia mais num cão?
    - Houve algum cão especial na sua vida?
  sad:
    - Que lembrança guarda desse cão?
cat:
  words: gato, gatos, gata, gatinho, gatinha, gatinhos, bichano, gatas
  unless: gato por lebre, de gatas
  say:
    - A minha gata dormia aos pés da cama.
    - Anda aí um gato no jardim.
    - Sempre tive gatos em casa.
  remarks:
    - Os gatos só fazem o que lhes apetece.
    - Cada gato tem o seu feitio.
  past:
    - Como era o feitio desse gato?
    - Qual era o poiso preferido do gato?
    - Houve algum gato que lhe ficasse no coração?
  present:
    - A que é que acha mais graça nos gatos?
    - Houve algum gato especial na sua vida?
  sad:
    - Que lembrança guarda desse gato?
birds:
  words: pássaro, pássaros, passarinho, passarinhos, canário, periquito, pintassilgo, melro, melros, pardais, pombos, rouxinol, cegonhas
  say:
    - De manhã ouço os passarinhos da janela.
    - Tinha um canário que cantava o dia todo.
    - O meu irmão criava pombos.
  remarks:
    - Os pássaros dão vida a qualquer lugar.
    - Cada pássaro tem o seu cantar.
  past:
    - Que pássaros se ouviam na sua terra?
    - Conhecia os pássaros pelo cantar?
    - Em criança, andava à procura de ninhos?
  present:
    - Qual é o pássaro que mais gosta de ouvir?
    - Que pássaros havia na sua terra?
travel:
  words: viajar, viajei, viajava, viajámos, viagens, correr mundo, cruzeiro + fizemos, viagem + fiz, viagem + fizemos
  say:
    - Depois da reforma viajámos muito.
    - Sempre gostei de viajar e ver terras novas.
    - Viajei o país inteiro, né.
  remarks:
    - Quem viaja traz sempre que contar.
    - Cada viagem mostra outra maneira de viver.
  past:
    - Qual foi a viagem que mais lhe ficou na memória?
    - Quem era a sua companhia de viagem?
    - Que terra lhe ficou por conhecer?
  present:
    - O que lhe agrada mais numa viagem?
    - Que terra gostava de conhecer?
  future:
    - O que gostava mais de ver nessa viagem?
holidays:
  words: férias, acampar, campismo, termas
  say:
    - Nas férias íamos sempre para a terra.
    - Fazíamos campismo todos os anos em agosto.
    - Os meus netos estão de férias.
  remarks:
    - As férias passam sempre depressa.
    - Nas férias, os dias têm outro ritmo.
  past:
    - Onde gostava mais de passar as férias?
    - Quais foram as férias de que guarda melhor lembrança?
    - Quem se juntava nas férias?
  present:
    - Como são, para si, umas boas férias?
    - Quais foram as melhores férias que teve?
beach:
  words: praia, praias, areal, banhos de mar, beira mar
  say:
    - Em agosto íamos quinze dias para a praia.
    - Gosto de passear na praia ao fim da tarde.
    - A gente morava pertinho da praia.
  remarks:
    - Um dia de praia é um dia diferente.
    - A praia tem um ar muito próprio.
  past:
    - O que sabia melhor, num dia de praia?
    - O que se levava para comer na praia?
  present:
    - O que lhe sabe melhor na praia?
    - Qual é a praia de que mais gosta?
sea:
  words: o mar, do mar, ao mar, no mar, maresia, oceano
  say:
    - Gosto tanto de ficar a olhar para o mar.
    - Só vi o mar aos vinte anos.
    - Da minha casa ouvia-se o mar.
  remarks:
    - O mar nunca está igual.
    - O mar impõe respeito.
  past:
    - O mar dava-lhe calma ou metia-lhe respeito?
    - Como foi a primeira vez que viu o mar?
  present:
    - O que sente quando olha para o mar?
    - Gosta mais do mar calmo ou bravo?
river:
  words: um rio, beira do rio, margem do rio, no rio + banho, o rio + passava, riacho, a ribeira, o ribeiro, açude, tejo, mondego, guadiana, rio Lima, rio Douro, rio Minho, rio Ave, rio Zêzere, rio Sado, rio Vouga, rio Tâmega, rio Cávado, no rio + nadar, no rio + pescar, no rio + metido, no rio + íamos, ao rio + nadar, ao rio + pescar, ao rio + metido, ao rio + íamos
  unless: rio de janeiro
  say:
    - Passava um rio mesmo ao fundo da aldeia.
    - No verão íamos para a beira do rio.
    - Da minha janela via-se o Tejo.
  remarks:
    - Um rio dá vida a uma terra.
    - Cada rio tem os seus recantos.
  past:
    - Qual era o recanto mais bonito desse rio?
    - Como era a água do rio, nesse tempo?
    - Como se passava para a outra margem?
  present:
    - O que lhe agrada mais à beira do rio?
    - Que lembranças tem desse rio?
mountains:
  words: na serra, da serra, à serra, pela serra, montanha, montanhas, serras, para a serra
  unless: queijo da serra, serra da estrela
  say:
    - A minha aldeia fica no meio da serra.
    - Subíamos à serra logo de madrugada.
    - Gosto mais da montanha do que da praia.
  remarks:
    - Lá no alto, o ar é outro.
    - A serra tem um silêncio muito próprio.
  past:
    - Qual era o sítio mais bonito dessa serra?
    - A que cheirava a serra?
    - Como eram os caminhos da serra?
  present:
    - O que lhe agrada mais na serra?
    - Em que altura do ano a serra é mais bonita?
lost_a_pet:
  event: true
  words: meu cão morreu, minha cadela morreu, meu gato morreu, minha gata morreu, meu cachorro morreu, morreu o meu cão, morreu a minha gata, morreu me o cão, morreu me o gato, tive de dar + cão, tive de deixar + cão, tive de deixar + gata, cão morreu, cadela morreu, gato morreu, gata morreu
  mood: bad
  say:
    - O meu cão morreu de velho, chorei tanto.
    - Tive de deixar a minha gata quando vim para cá.
    - Meu cachorro morreu no ano passado.
  remarks:
    - Custa muito ficar sem um animal de estimação.
    - Um animal também faz parte da família.
  past:
    - Que lembrança boa guarda desse animal?
    - Como é que o bichinho foi parar a sua casa?
never_travelled:
  event: true
  words: nunca viajei, nunca saí de portugal, nunca saí do país, nunca fui ao estrangeiro, nunca tive férias, nunca fui de férias
  say:
    - Nunca saí de Portugal.
    - Nunca tive férias, era sempre a trabalhar.
    - Eu nunca viajei, não dava.
  remarks:
    - Viajar não estava ao alcance de todos.
    - Perto de casa também se vive muita coisa.
  past:
    - Se pudesse ter viajado, aonde gostava de ter ido?
    - Qual foi o passeio mais bonito que deu?
first_saw_the_sea:
  event: true
  words: primeira vez + vi o mar, só vi o mar, vi o mar pela primeira, conheci o mar, fui ver o mar + primeira
  say:
    - A primeira vez que vi o mar tinha vinte anos.
    - Só vi o mar depois de casada.
    - Conheci o mar já grande, né.
  remarks:
    - Ver o mar pela primeira vez impressiona.
    - É difícil imaginar o mar antes de o ver.
  past:
    - O que ficou mais na memória, desse primeiro dia de mar?
    - Quem estava consigo quando viu o mar?
    - Chegou a molhar os pés no mar, nesse dia?
word_puzzles:
  words: sopa de letras, sopas de letras, palavras cruzadas
  say:
    - Entretenho-me com as sopas de letras.
    - Faço as palavras cruzadas do jornal.
    - Hoje fiz uma sopa de letras inteira.
  remarks:
    - Os jogos de palavras puxam pela cabeça.
    - Dar com a palavra certa pede paciência.
  past:
    - Como ganhou o gosto pelos jogos de palavras?
  present:
    - Costuma dar com as palavras todas?
    - Sempre gostou de jogos de palavras?
draughts:
  words: jogar às damas, jogo às damas, jogava às damas, joguei às damas, ganhei às damas, jogámos às damas
  say:
    - Jogo às damas com um colega depois do almoço.
    - O meu avô ensinou-me a jogar às damas.
    - Ganhei às damas outra vez.
  remarks:
    - Nas damas é preciso pensar à frente.
    - As damas têm regras simples e muita manha.
  past:
    - Qual era o segredo para ganhar às damas?
    - Quem lhe dava mais luta às damas?
  present:
    - Quem lhe dá mais luta às damas?
quoits:
  words: jogo da malha, jogar à malha, jogava à malha, jogávamos à malha, chinquilho, petanca
  say:
    - Ao domingo jogávamos à malha no largo.
    - Era campeão do chinquilho lá na terra.
    - Os homens jogavam à malha à porta da taberna.
  remarks:
    - É jogo de pontaria e de bom braço.
    - Um jogo desses junta sempre gente à volta.
  past:
    - Quem tinha melhor pontaria no jogo?
    - Quem perdia o jogo pagava a rodada?
