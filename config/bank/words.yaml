# Model-written. The words by which the phrase bank reads a sentence. Accents and case do not count.
# In `kinds`, one word stands for its masculine, feminine and plural. In `good` and `bad`, * is any ending.

# Carry no meaning of their own.
empty: >
  o a os as um uma uns umas de do da dos das em no na nos nas num numa ao aos pelo pela pelos pelas por para
  pra com e que me te se lhe lhes meu minha meus minhas nosso nossa eu tu você muito muita muitos muitas tão
  tanto tanta tantas tantos bastante mesmo bocado bocadinho cá lá aqui ali aí hoje agora este esta estes estas
  esse essa aquele aquela deste desta neste nesta ontem senhor senhora então mas também imenso

# Dropped from the start of a sentence that goes on.
openings:
  [olá, bom dia, boa tarde, boa noite, olhe, olha, ó, oh, ai, ah, ora, pois, então, mas, e, robô, robot, ouça, ouve,
   diga-me, diz-me, diga lá, diz lá, já agora, por acaso, por favor, sabe que, sabes que, sabia que, sabias que,
   acho que, parece-me que, é que, olhe que, olha que, graças a Deus]
# The same, but only before a comma.
asides: [sim, não, sabe, sabes, bem, bom, obrigado, obrigada, desculpe, desculpa, claro, pronto, enfim, pois é, está bem]
# Dropped from the end. After a comma, `tags` make no question of a statement.
closings: [por favor, se faz favor, graças a Deus, se Deus quiser, obrigado, obrigada, meu amigo]
tags: [não é, não é verdade, não acha, não achas, não está, pois não, sabe, sabes, sabia, sabias, percebe, está bem, robô, amigo]

negations: não nunca nem ninguém nenhum nenhuma nenhumas sem jamais deixei deixou

future: >
  vou vamos vai vão vem vêm amanhã logo irei próximo próxima quero queria apetece apetecia
# Besides the regular forms in -ei, -ou, -ámos and -ava.
past: >
  ontem anteontem fui foi fomos foram veio vieram vim estive esteve estiveram estivemos tive teve tivemos fiz fez
  fizemos fizeram era éramos eram tinha tínhamos havia houve ia íamos comi bebi vi li dormi saí recebi trouxe deu dei
  disse fazia antigamente dantes nasceu nasci perdi perdeu
not_past: sei hei rei lei estou sou vou dou ou lava fava trava brava

# A sentence that starts with one of these asks the robot to do something.
requests: >
  liga ligue desliga desligue acende acenda apaga apague abre abra fecha feche traz traga põe ponha muda mude
  telefona telefone manda mande envia envie marca marque compra compre leva leve arruma arrume limpa limpe tira tire
  procura procure escreve escreva encomenda encomende aquece aqueça empurra empurre levanta levante
# A question with one of these is about the robot.
about_robot: tu teu tua teus tuas ti contigo és estás tens gostas gosta preferes prefere foste fizeste

good: >
  bem bom boa bons boas ótim* óptim* feliz felizes felizmente content* alegr* gosto gostei gostou gostamos adoro adorei adorava
  lind* bonit* maravilh* delici* excelente fantástic* agradáve* simpátic* querid* divert* melhor melhores melhorou
  orgulh* preferid* favorit* ganh* animad* bem-dispost* saboros* encant* satisfeit* prazer gir* espetacular
bad: >
  mal mau maus má más pior piores piorou péssim* horríve* terríve* trist* infeliz* dor dores dói doem doeu doer doía dorid*
  doente* doença* adoent* sozinh* solidão saudade saudades medo receio assust* susto preocup* ralad* nervos* ansios*
  ansiedade afli* angusti* cansad* cansaço exaust* farto farta chate* chato chata aborrec* zang* irrit* furios* chor*
  sofr* custa custam custou difícil difíceis problema* pena detest* odeio desanim* deprim* desgost* desilu* mago* vergonha
  morreu morreram falec* funeral enterro velório luto viúv* cancro tumor internad* acidente avari* estragad* estragou
  perdi perdeu perdemos perdid* roub* discuti* divorci* desempreg* despedid* febre tosse gripe constip* enjoad* tontur* maldispost*
  inchad* ferid* caí caiu queda insónia* pesadelo* abandon* inútil desgraça* pobre* miséria fraco fraca incomod*
  bateu batia gritou gritaram gritam maltrat* alzheimer demência avc enfarte urgências preso presa entupid* mentiu enganaram
# "Não consigo", "já não posso".
bad_when_negated: consigo posso pude aguento suporto presta funciona veio vem vieram telefona liga ligou visita

death: morreu morreram faleceu faleceram falecido falecida funeral enterro velório luto viúvo viúva enviuvei morte

# Words of one kind match each other in part. A reply never names one that the person did not.
kinds:
  person: >
    filho neto netinho bisneto irmão irmã sobrinho primo nora genro cunhado afilhado mãe pai tio avó marido mulher
    esposa sogro família amigo vizinho colega comadre compadre miúdo ele
  pet: cão cães cadela cãozinho cachorro gato gatinho canário periquito papagaio pássaro passarinho galinha coelho
  body: >
    cabeça costas coluna joelho perna anca pé ombro mão pescoço braço dedo barriga estômago dente ouvido garganta
    osso tornozelo pulso cotovelo rins olhos
  food: >
    sopa canja caldo peixe carne frango peru pato borrego cabrito leitão bife febras entrecosto bacalhau sardinha carapau pescada
    dourada polvo lulas marisco camarão atum salmão arroz massa esparguete batata puré feijão feijoada grão favas
    ervilhas cozido açorda migas caldeirada rojões alheira chouriço presunto ovo omelete pizza salada legumes couve
    pão broa torrada queijo iogurte bolo bolacha biscoito pudim gelado chocolate pastel marmelada rabanadas filhós
    fruta laranja maçã pera banana cereja morango uva figo pêssego melão melancia castanha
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
