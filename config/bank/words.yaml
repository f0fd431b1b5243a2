# Model-written. The words by which the phrase bank reads a sentence. Accents and case do not count.
# In `kinds`, one word stands for its masculine, feminine and plural. In `good` and `bad`, * is any ending.

# Carry no meaning of their own.
empty: >
  o a os as um uma uns umas de do da dos das em no na nos nas num numa ao aos pelo pela pelos pelas por para
  pra com e que me te se lhe lhes meu minha meus minhas nosso nossa eu tu você muito muita muitos muitas tão
  tanto tanta tantas tantos bastante mesmo bocado bocadinho lá ali aí hoje agora este esta estes estas
  esse essa deste desta neste nesta logo pouquinho afinal algum alguma alguns algumas então mas também imenso
  ontem amanhã segunda terça quarta quinta sexta sábado domingo

others: ele ela eles elas

# Read as the word before the colon, when sentences are compared word by word.
synonyms:
  vou: [vamos, tenho de ir, tenho que ir, preciso de ir, vou ter de ir, irei]
  fui: [fomos]
  estou: [ando, sinto-me, tenho andado, estou a sentir-me, tenho-me sentido]
  gosto: [adoro, aprecio]
  quero: [apetece-me, apetecia-me, queria, tenho vontade de, estou com vontade de]
  tenho: [estou com, ando com, estou cheio de, estou cheia de]
  dói: [doem, dor, dores, doer]
  feliz: [contente, alegre]
  lindo: [bonito, bonita, belo, bela, maravilhoso, maravilhosa, rico]
  bem: [lindamente]
  preferido: [favorito, favorita]
  comprimido: [remédio, remédios, medicamento, medicamentos, medicação]
  médico: [doutor, doutora]
  telefonou: [ligou]
  vive: [mora, moram, vivem]
  vivo: [moro]
  vem: [vêm, chega, chegam]
  veio: [vieram, chegou, chegaram]
  morreu: [faleceu]
  novela: [telenovela]
  passear: [dar um passeio, dar uma volta, dar uma voltinha, fazer uma caminhada, caminhar]
  vento: [ventania]
  diga: [diz]
  anedota: [piada, piadas]
  canção: [cantiga]
  presente: [prenda]
  doente: [adoentado, adoentada]
  cansado: [estafado, estafada, exausto, exausta]
  triste: [abatido, abatida, desanimado, desanimada]
  tem: [tens, tem o robô]
  vai: [vais]
  conte: [conta, contas]

# Dropped from the start of a sentence that goes on.
openings:
  [olá, bons dias, boas tardes, muito bom dia, muito boa tarde, muito boa noite, bom dia, boa tarde, boa noite, olhe, olha, ó, oh, ai, ah, ora, pois, então, mas, e, robô, robot, ouça, ouve,
   diga-me, diz-me, diga lá, diz lá, já agora, por acaso, por favor, sabe que, sabes que, sabia que, sabias que,
   acho que, parece-me que, é que, olhe que, olha que, graças a Deus]
# The same, but only before a comma.
asides: [sim, não, sabe, sabes, bem, bom, obrigado, obrigada, desculpe, desculpa, claro, pronto, enfim, pois é, está bem]
# Dropped from the end; `vocatives` and `tags` only after a comma. A tag makes no question of a statement.
vocatives: [robô, amigo, meu amigo, meu querido, querido, filho]
closings: [por favor, se faz favor, graças a Deus, se Deus quiser, obrigado, obrigada]
tags: [não é, não é verdade, não acha, não achas, não está, pois não, sabe, sabes, sabia, sabias, percebe, está bem]

negations: não nunca nem ninguém nenhum nenhuma nenhumas sem jamais deixei deixou
# Negative in form only.
not_negations:
  [que nem, não pára, não param, não paro, não me larga, não perco, nunca perco, não passo sem, não há como, não falto, nunca falto,
   não resisto, deixei cair, deixei queimar]

future:
  [vou, vamos, vai, vão, vem, vêm, amanhã, logo, irei, próximo, próxima, quero, queria, apetece, apetecia, tenho de,
   tenho que, preciso de]
unreal: [gostava de, gostava muito de, gostaria, queria, quem me dera, espero, oxalá, tomara, se pudesse, dantes, antigamente]
# Besides the regular forms in -ei, -ou, -ámos and -ava.
past: >
  ontem anteontem fui foi fomos foram veio vieram vim estive esteve estiveram estivemos tive teve tivemos fiz fez
  fizemos fizeram era éramos eram tinha tínhamos havia houve ia íamos comi bebi vi li dormi saí recebi trouxe deu dei
  disse fazia antigamente dantes nasceu nasci perdi perdeu
not_past: gostava sei hei rei lei estou sou vou dou ou lava fava trava brava

good: >
  bem bom boa bons boas ótim* óptim* feliz felizes felizmente content* alegr* amáve* gosto gostei gostou gostamos adoro adorei adorava
  lind* bonit* maravilh* delici* excelente fantástic* agradáve* simpátic* querid* divert* melhor melhores melhorou
  orgulh* preferid* favorit* ganh* animad* impecáve* bem-dispost* saboros* encant* satisfeit* prazer gir* espetacular
bad: >
  mal mau maus má más pior piores piorou péssim* horríve* terríve* trist* infeliz* dor dores dói doem doeu doer doía dorid*
  doente* doença* adoent* sozinh* solidão saudade saudades medo receio assust* susto preocup* ralad* nervos*
  ansiedade afli* angusti* cansa* exaust* farto farta chate* chato chata aborrec* zang* irrit* furios* chor*
  sofr* custa custam custou difícil difíceis problema* pena detest* odeio desanim* abatid* deprim* desgost* desilu* mago* vergonha
  morreu morreram falec* funeral enterro enterrei velório luto viúv* cancro tumor internad* acidente avari* estragad* estragou
  perdi perdeu perdemos perdid* roub* discut* divorci* desempreg* despedid* febre tosse gripe constip* enjoad* tontur* maldispost*
  inchad* ferid* caí caiu queda insónia* pesadelo* abandon* inútil desgraça* pobre* miséria fraco fraca incomod*
  bateu batia gritou gritaram gritam maltrat* alzheimer demência avc enfarte urgências preso presa entupid* mentiu enganaram
  porcaria antipátic* tossir nojo feio feia insuportáve* revolt* humilh* ardeu ardem arde assalt* infelizmente abalad* péssim*
bad_phrases: [muito só, tão só, sinto-me só, sinto só, estou em baixo, ando em baixo, pouco em baixo, muito em baixo, bocado em baixo,
  um vazio, já partiu, homem partiu, marido partiu, mulher partiu, já se foram, já cá não está, nunca telefonam, nunca vêm,
  sinto falta, sinto a falta, faz-me falta, muita falta, tanta falta]
relief: [sarou, já passou, passou-me, melhorou, curado, curada, já está bom, já está boa, já estou bom, já estou boa]
# "Não consigo", "já não posso".
bad_when_negated: paciência forças consigo posso pude aguento suporto presta funciona veio vem vieram telefona liga ligou visita

death: morreu morreram faleceu faleceram falecido falecida funeral enterro velório luto viúvo viúva enviuvei enterrei morte
# No cheerful exchange answers a sentence with one of these, unless it has one too.
grave: hospital urgências operado operada operação polícia tribunal advogado cemitério finanças dinheiro ambulância
  fugir fujo escapar escondidas

# Words of one kind match each other in part; those of the `interchangeable` kinds are embedded as the kind's first.
# A reply never names one that the person did not.
interchangeable: person spouse elder place club meal belonging clothing trade number
kinds:
  person: >
    filho neto netinho bisneto irmão irmã sobrinho primo nora genro cunhado afilhado família
    amigo vizinho colega comadre compadre miúdo
  spouse: marido mulher esposa
  elder: mãe pai avó tio sogro madrinha padrinho
  pet: cão cães cadela cãozinho cachorro gato gatinho canário periquito papagaio pássaro passarinho galinha coelho
  body: >
    cabeça costas coluna joelho perna anca pé ombro mão pescoço braço dedo barriga estômago dente ouvido garganta
    osso tornozelo pulso cotovelo rins olhos
  food: >
    sopa canja caldo peixe carne frango peru pato borrego cabrito leitão bife febras entrecosto bacalhau sardinha carapau pescada
    dourada polvo lulas marisco camarão atum salmão arroz massa esparguete batata puré feijão feijoada grão favas
    ervilhas cozido açorda migas caldeirada rojões alheira chouriço presunto ovo omelete pizza salada legumes couve
    pão pães pastéis broa torrada queijo iogurte bolo bolacha biscoito pudim chocolate pastel marmelada rabanadas
  fruit: fruta laranja maçã pera banana cereja morango uva figo pêssego melão melancia castanha
  drink: café cafezinho chá leite galão sumo vinho cerveja limonada cevada
  place: >
    Lisboa Porto Coimbra Braga Aveiro Viseu Évora Faro Setúbal Leiria Santarém Beja Bragança Guimarães Viana Sintra Nazaré
    Algarve Alentejo Minho Ribatejo Douro Açores Espanha França Paris Alemanha Suíça Luxemburgo Inglaterra Londres
    Itália Roma Brasil Canadá América Angola Moçambique
  club: Benfica Sporting seleção
  meal: almoço jantar lanche ceia
  season: primavera verão outono inverno
  belonging: óculos chave carteira telemóvel comando bengala mala chinelos relógio anel
  clothing: casaco camisola vestido sapato calças saia blusa camisa chapéu cachecol lenço xaile
  trade: >
    professor engenheiro advogado motorista carpinteiro pedreiro mecânico eletricista padeiro sapateiro carteiro polícia
    bombeiro cozinheiro costureira pescador agricultor contabilista bancário secretária comerciante ferroviário serralheiro
  number: >
    dois duas três quatro cinco seis sete oito nove dez onze doze quinze vinte trinta quarenta cinquenta sessenta
    setenta oitenta noventa cem
