# Brazilian words, and what Portugal says. Model-written.
# Only words that are wrong in Portugal in every sense belong here; the others need a context, in phrases.yaml.

# Singular nouns. The plural is derived. "m>f" or "f>m" marks a change of gender, which the words around follow.
nouns:
  abacaxi: ananás
  açougue: talho
  açougueiro: talhante
  aeromoça: hospedeira
  água-viva: alforreca
  aluguel: aluguer
  aposentadoria: reforma
  aquarela: aguarela
  aterrissagem: aterragem
  babá: ama
  banheiro: casa de banho m>f
  bate-papo: conversa m>f
  bilhão: bilião
  bagunça: confusão
  lição de casa: trabalho de casa f>m
  dever de casa: trabalho de casa
  papelão: cartão
  bonde: elétrico
  brócolis: brócolos
  cachorro: cão
  cadarço: atacador
  café da manhã: pequeno-almoço
  caminhão: camião
  caminhonete: carrinha
  câmera: câmara
  câncer: cancro
  cardápio: ementa m>f
  carona: boleia
  carteira de identidade: cartão de cidadão f>m
  carteira de motorista: carta de condução
  caubói: cowboy
  celular: telemóvel
  telefone celular: telemóvel
  centavo: cêntimo
  chiclete: pastilha elástica m>f
  comissária de bordo: assistente de bordo
  contato: contacto
  controle remoto: comando
  controle: controlo
  coquetel: cocktail
  creme dental: pasta de dentes m>f
  decolagem: descolagem
  delegacia: esquadra
  delegacia de polícia: esquadra
  dublagem: dobragem
  encanador: canalizador
  ensino médio: ensino secundário
  equipe: equipa
  escanteio: pontapé de canto
  esparadrapo: adesivo
  esporte: desporto
  esportista: desportista
  estação de trem: estação de comboios
  estresse: stress
  faixa de pedestres: passadeira
  faxina: limpeza
  faxineira: empregada de limpeza
  fazendeiro: agricultor
  fone de ouvido: auscultador
  freezer: congelador
  garçom: empregado de mesa
  garçonete: empregada de mesa
  garota: rapariga
  garotinha: menina
  garotinho: menino
  geladeira: frigorífico f>m
  gol: golo
  goleiro: guarda-redes
  gramado: relvado
  grampeador: agrafador
  história em quadrinhos: banda desenhada
  israelense: israelita
  jaqueta: casaco f>m
  lanchonete: café f>m
  mamãe: mamã
  maquiagem: maquilhagem
  metrô: metro
  mingau: papa m>f
  mouse: rato
  necrotério: morgue m>f
  ônibus: autocarro
  papai: papá
  papai noel: Pai Natal
  pedágio: portagem m>f
  pedestre: peão
  pesquisador: investigador
  pesquisadora: investigadora
  picolé: gelado
  planejamento: planeamento
  polonês: polaco
  polonesa: polaca
  ponto de ônibus: paragem de autocarro m>f
  parada de ônibus: paragem de autocarro
  prefeito: presidente da câmara
  prefeitura: câmara municipal
  pronto-socorro: serviço de urgência
  quadra de tênis: campo de ténis f>m
  refrigerador: frigorífico
  registro: registo
  resfriado: constipação m>f
  rodovia: autoestrada
  secretária eletrônica: atendedor de chamadas f>m
  sobrenome: apelido
  sorvete: gelado
  sorveteria: gelataria
  suco: sumo
  suéter: camisola m>f
  terno: fato
  time: equipa m>f
  torcedor: adepto
  treinamento: treino
  trem: comboio
  usuário: utilizador
  vestibular: exame de acesso
  videogame: videojogo
  vitrine: montra
  vovó: avó
  vovô: avô
  xampu: champô
  xícara: chávena
  zagueiro: defesa
  zíper: fecho
  camiseta: t-shirt
  bolsa de água quente: saco de água quente f>m
  caixa eletrônico: multibanco
  aplicativo: aplicação m>f
  comercial de tv: anúncio de televisão
  concreto armado: betão armado
  vôlei: voleibol
  basquete: basquetebol
  beisebol: basebol
  boliche: bowling
  bebê: bebé
  purê: puré
  crochê: croché
  judô: judo
  caratê: karaté
  loteria: lotaria
  bilheteria: bilheteira
  umidade: humidade
  recepção: receção
  recepcionista: rececionista
  decepção: deceção
  percepção: perceção
  concepção: conceção
  seção: secção
  caminhoneiro: camionista
  cotidiano: quotidiano
  porcentagem: percentagem

# Conjugated in every tense.
verbs:
  planejar: planear
  registrar: registar
  contatar: contactar
  machucar: magoar
  compartilhar: partilhar
  aposentar: reformar
  checar: verificar
  deletar: apagar
  gerenciar: gerir
  decolar: descolar
  aterrissar: aterrar
  estressar: stressar
  decepcionar: dececionar
  esquentar: aquecer
  enxergar: ver
  xingar: insultar
  cochilar: dormitar
  parabenizar: felicitar
  coletar: recolher

# Adjectives, in every gender and number.
adjectives:
  úmido: húmido
  esportivo: desportivo
  ensolarado: soalheiro
  entediado: aborrecido
  bagunçado: desarrumado
  empolgado: entusiasmado

# Replaced as they stand.
fixed:
  conosco: connosco
  dezesseis: dezasseis
  dezessete: dezassete
  dezenove: dezanove
  quatorze: catorze
  pra: para
  estressante: stressante
  decepcionante: dececionante
  tchau: adeus
  alô: olá
  oi: olá
  idéia: ideia
  vôo: voo
  todo mundo: toda a gente
  com mim: comigo
  de jeito nenhum: de maneira nenhuma
  dar uma olhada: dar uma vista de olhos
  dê uma olhada: dê uma vista de olhos
  bater papo: conversar
  bater um papo: conversar um pouco
  nova york: Nova Iorque
  moscou: Moscovo
  amsterdã: Amesterdão
  irã: Irão
  vietnã: Vietname
  madri: Madrid
  em um: num
  em uma: numa
