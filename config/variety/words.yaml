# Classes of words that the rules ask about. Model-written.

# Verbs

auxiliaries: >
  ir vir poder dever querer conseguir tentar costumar precisar saber preferir decidir resolver pretender esperar
  desejar parecer planejar planear procurar adorar odiar prometer ousar tencionar evitar ter haver estar gostar
  começar continuar acabar voltar andar ficar
progressive: estar ficar continuar andar permanecer
# "Vi-o a correr", "passou o dia a ler".
take_progressive: ver ouvir passar haver imaginar encontrar divertir sentar deitar observar apanhar
copulas: ser estar ficar parecer sentir andar continuar permanecer manter tornar soar viver morar acordar
# The person is their indirect object: "lhe", not "o" or "a".
dative: >
  dizer dar contar perguntar pedir mostrar enviar mandar oferecer emprestar trazer explicar ensinar agradecer desejar
  responder telefonar ligar escrever falar prometer garantir devolver entregar pagar comprar vender dever parecer
  apetecer acontecer doer faltar interessar agradar servir custar recomendar sugerir fazer ler cantar arranjar
  preparar mentir perdoar permitir pertencer obedecer importar ocorrer restar confessar jurar propor passar
  fornecer proporcionar causar ficar bater tocar roubar tirar ser valer indicar cobrar poupar chegar saber correr
reflexive: >
  sentir lembrar esquecer preocupar sentar levantar deitar divertir chamar casar tornar importar mudar cuidar
  acalmar vestir despir queixar arrepender apaixonar aposentar reformar esforçar concentrar habituar acostumar
  comportar despachar apressar afastar aproximar calar manter juntar preparar referir orgulhar recordar animar
  interessar inscrever livrar certificar despedir mexer magoar machucar zangar atrever adaptar recusar distrair
# Orders to "tu" that cannot be mistaken for statements when they open a sentence.
orders: >
  diz-me conta-me fala-me ajuda-me mostra-me avisa-me liga-me ouve-me escuta-me perdoa-me desculpa-me
  deixa-me+infinitive olha ouve escuta esquece espera desculpa anda
english_orders: >
  ask be believe breathe bring call calm check choose close come continue do drink eat enjoy excuse feel find finish
  follow forget forgive get give go guess hang have help hold hurry imagine keep leave let listen look make open
  pass pay pick put read relax remember rest say see send show sit sleep speak stand start stay stop take talk
  tell think trust try turn use wait wake watch wear write

# Nouns and adjectives that are spelt like a form for "tu".
not_verbs: >
  aceites acordes adivinhas arranques barbearias batas baterias brigues cais cancelas candidatas caves
  chamas choques cometas comportas concordes consolas correrias curtas deixas derrames empregues entregues escalares
  escapes frequentes garantias gastas giras gritarias honrarias hospedarias jantes lanchas leves libertas lides
  livrarias molhes montarias pareceres pertences pertenças pescarias prestes quebras recolhas recordes recusas sais
  telefones temas zangas cheques coletas coletes tosses valias quereres pagas alimentares apliques cultivares
  ajudas alegres amas ameaças andares apostas atrasas baixas bastas bordas brigas buscas caças calças
  casas causas cavas cobras cobres colheres combates completas compras conquistas conservas consultas contas
  contactes controles conversas copias cortes costumes costuras cozinhas crias cruzes culpas curas custas danças
  demoras demos descargas desculpas desses deste deveres dobras duras economias encomendas entre entregas entrevistas
  escalas escolhas escovas escutas esperas estimas estranhas falas falhas faltas filmes focas forças formas fotografias
  fritas graves guardas guias honras jantares juntas juras lanças lanches largas leste levas ligas limites
  limpas livres lutas marcas matas melhoras melhores mentes metas misturas molhas montes mostras mudas nadas neves
  notas ofertas olhares paradas pares partes partilhas passas passes pegas perguntas pescas pesquisas pintas piores
  plantas poderes precisas prendas procuras provas queimas queixas reformas regas rendas reservas rezas rias
  saberes salvas secas seguras seres soltas sobras sujas suspeitas testes testas tiras tocas toques tomas trancas
  transportes trocas vendas vestes veste vias vigias vinhas visitas vistas vivas voltas cabes meças peças mandas
  lidas lavas dispas firas sirvas tragas percas posses comas cantares falares pesares cumprimentas fumes
  disparas cobertas despertas expressas ocupas anunciares regresses interesses enfrentes ajustes destaques encaixes
  desfrutes tardes saias subas valhas soes suportes partas assistes atrases ataques alcances avances lances
  exames experimentes saltes sonhes vales viveres haveres dizeres corras descansas caminhas existes
  contraste desgaste haste traste guindaste arraste afaste baste gaste favas escravas bravas oitavas travas classes
# Brazilian nouns that are also adjectives or verbs in Portugal: "rede celular", "controle a respiração".
not_always_nouns: celular celulares terno ternos resfriado resfriados pedestre pedestres controle controles
not_gerunds: >
  quando lindo bem-vindo comando bando brando contrabando horrendo estupendo reverendo dividendo referendo
  remendo memorando adendo findo incluindo dependendo considerando

# Grammar words

# They pull an object pronoun in front of the verb.
attractors: >
  não nunca jamais nem ninguém nada nenhum nenhuma que quem quê qual quais quando onde aonde como porque porquê
  quanto quanta quantos quantas quão cujo cuja se embora enquanto caso conforme já ainda também só sempre talvez
  apenas até bem mal todos todas tudo todo toda ambos ambas alguém algo algum alguma alguns algumas qualquer
  muito muitos muitas pouco poucos poucas tanto tantos tantas quase assim aqui ali lá cá aí logo somente
  raramente dificilmente oxalá mesmo próprio própria cada mais menos sequer depressa devagar
negatives: não nunca jamais ninguém nem
clause_openers: >
  que se como quando onde aonde porque quanto quem e mas ou então pois enquanto embora caso talvez já ainda também só
  sempre agora hoje ontem amanhã depois assim não nunca nem quase apenas realmente
adverbs: >
  não nunca já ainda também só sempre apenas muito tão mais menos bem mal bastante demasiado meio quase agora hoje
  mesmo aqui ali lá cá aí assim nem jamais talvez super até
prepositions: a de em para por com sem sobre entre até contra desde após perante sob
subjects: eu tu ele ela nós eles elas você vocês isso isto aquilo
# A possessive after one of these takes no article.
determiners: >
  o a os as um uma uns umas do da dos das no na nos nas ao à aos às pelo pela pelos pelas num numa nuns numas dum duma
  este esta estes estas esse essa esses essas aquele aquela aqueles aquelas deste desta destes destas desse dessa
  desses dessas daquele daquela daqueles daquelas neste nesta nestes nestas nesse nessa nesses nessas naquele naquela
  naqueles naquelas àquele àquela meu minha meus minhas teu tua teus tuas seu sua seus suas nosso nossa nossos nossas
  algum alguma alguns algumas nenhum nenhuma outro outra outros outras muitos muitas poucos poucas vários várias
  tantos tantas quantos quantas dois duas três quatro cinco cada qualquer
# "Em minha casa", "por sua causa", "de sua autoria".
bare_possessives: >
  casa causa conta culpa favor nome vez lugar honra defesa opinião parte autoria poder posse direção redor torno ver
  senhora senhor majestade excelência alteza santidade deus respeito benefício socorro auxílio

# Gender

# Masculine and feminine, where changing -o to -a or -or to -ora does not give it.
gender_pairs: >
  o/a um/uma do/da no/na ao/à pelo/pela num/numa dum/duma este/esta esse/essa aquele/aquela deste/desta desse/dessa
  daquele/daquela neste/nesta nesse/nessa naquele/naquela àquele/àquela meu/minha teu/tua seu/sua nosso/nossa
  algum/alguma nenhum/nenhuma dois/duas bom/boa mau/má português/portuguesa inglês/inglesa francês/francesa
  espanhol/espanhola homem/mulher avô/avó pai/mãe senhor/senhora
# Said only of people. Past participles need no entry under "adjectives".
human_adjectives: >
  solitário sozinho cansado exausto preocupado zangado chateado aborrecido entediado assustado nervoso ansioso calmo
  tranquilo orgulhoso satisfeito grato agradecido animado entusiasmado empolgado deprimido desanimado desiludido
  desapontado frustrado confuso curioso interessado casado viúvo solteiro divorciado reformado aposentado constipado
  tonto enjoado sonolento acordado sentado deitado bem-vindo bem-disposto maldisposto surpreso surpreendido
  stressado estressado sobrecarregado aflito apaixonado amado convidado habituado acostumado disposto corajoso
  sortudo cuidadoso bondoso simpático generoso atencioso descansado relaxado magoado isolado abandonado faminto
  agasalhado hidratado alérgico idoso irritado emocionado culpado envergonhado perdido ocupado
adjectives: >
  novo velho lindo bonito belo feio pequeno alto baixo gordo magro rico cheio vazio limpo sujo frio fresco seco caro
  barato rápido lento longo curto largo estreito branco preto vermelho amarelo castanho cinzento escuro claro antigo
  moderno ótimo péssimo perfeito maravilhoso fantástico magnífico delicioso saboroso gostoso famoso perigoso
  precioso carinhoso talentoso preguiçoso teimoso tímido sério sincero honesto justo esperto sábio louco maluco tolo
  engraçado ativo criativo positivo seguro certo pronto fraco vivo morto próprio mesmo único primeiro segundo terceiro
  último próximo outro todo muito pouco tanto quanto favorito preferido querido público privado inteiro
  quieto atento sensato educado amoroso simpático elétrico automático espaçoso vizinho
person_nouns: >
  amigo companheiro senhor homem avô pai cozinheiro professor jardineiro leitor jogador cantor escritor pintor
  trabalhador lutador conversador contador médico enfermeiro aluno filho menino vizinho querido

# First names, which take an article.
men: >
  Aaron Adam Afonso Alan Albert Alberto Alexandre Alfredo Ali Álvaro André Andrew Andy Anthony António Antônio
  Armando Arthur Artur Ben Bernardo Bill Billy Bob Bobby Brian Bruce Bruno Carl Carlos Charles Charlie Dan
  Daniel Danny Dave David Dennis Dick Diogo Duarte Ed Eduardo Edward Eric Fadil Fernando Filipe Francisco Frank Fred
  Gabriel Gary George Gonçalo Greg Guilherme Harry Henrique Henry Hugo Ian Ivan Jack Jacob Jake James Jason Jeff Jerry
  Jim Jimmy João Joaquim Joe John Johnny Jorge José Joseph Josh Júlio Karl Ken Kevin Larry Leo Lucas Luís Luke Manuel
  Marco Mário Mark Martin Matt Matthew Max Michael Miguel Mike Nick Nuno Oliver Patrick Paul Paulo Pedro Pete Peter
  Philip Rafael Ricardo Richard Rick Robert Roberto Rodrigo Roger Rui Ryan Sami Samuel Scott Sérgio Simon Steve
  Steven Ted Thomas Tiago Tim Tom Tomás Tommy Tony Vasco Victor Vítor William Zé
women: >
  Alice Amanda Amélia Amy Ana Angela Ann Anna Anne Barbara Beatriz Beth Betty Carla Carol Carolina Caroline Catarina
  Catherine Cathy Cindy Claire Clara Conceição Cristina Diana Elizabeth Ellen Emília Emily Emma Eva Fernanda Filipa
  Graça Grace Hannah Helen Helena Inês Irene Isabel Jane Janet Jennifer Jenny Jessica Jill Joan Joana Judy Julia
  Júlia Julie Karen Kate Kathy Katie Laura Layla Leonor Lily Linda Lisa Lúcia Lucy Luísa Lurdes Madalena Manuela
  Margaret Margarida Maria Mariana Marie Marta Martha Mary Matilde Meg Michelle Monica Nancy Olivia Patricia Paula
  Rachel Rebecca Rita Rosa Rose Ruth Sally Sandra Sara Sarah Sofia Sophie Sue Susan Susana Teresa Tina Wendy
men_titles: sr. senhor dr. doutor professor tio
women_titles: sra. senhora dra. doutora professora dona d. tia
# After these a name is a label, not a person: "chama-se Ana".
naming: chamar nome chamado chamada

# What the person says

# What can ache or break. `<body>` in phrases.yaml.
body: >
  cabeça testa olho olhos ouvido ouvidos nariz boca dente dentes garganta pescoço ombro ombros braço braços cotovelo pulso
  mão mãos dedo dedos peito costas costela costelas coluna barriga estômago rins anca ancas bacia fémur perna pernas
  joelho joelhos tornozelo calcanhar pé pés osso ossos corpo
# Asked with no subject, these are about the robot: "Onde mora?" is "Where do you live?".
asked_of_you: >
  morar viver gostar querer saber achar conhecer pensar dormir almoçar jantar lanchar comer beber sentir chamar lembrar
  preferir perceber entender compreender ouvir falar cantar nascer trabalhar costumar acreditar conseguir sonhar
# Without their accents these are not words, or not likely ones. Verb forms need no entry.
accented: >
  não olá você vocês amanhã manhã manhãs mãe mães irmã irmão irmãos irmãs já lá cá até só também ninguém alguém
  três mês café chá pão pães água almoço médico médica médicos remédio remédios saúde coração cabeça braço braços pé pés
  mão mãos estômago pescoço tensão pressão televisão rádio música músicas notícias história histórias família robô
  fácil difícil ótimo ótima péssimo péssima simpático simpática rápido último última próximo próxima único única
  sábado terça verão férias aniversário parabéns criança crianças cão cães pássaro pássaros árvore árvores
  então será além através atrás solidão atenção razão opinião situação operação constipação farmácia
  português inglês francês número telemóvel frigorífico óculos sofá chão fogão feijão limão açúcar
  conversação canção canções dança doença doenças memória memórias viúvo viúva lição missão religião
  possível impossível agradável horrível terrível incrível útil há são estão tão dói daí várias vários
  espetáculo prédio época século início
