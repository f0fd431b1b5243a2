# Model-written. What a clause tells, or a question asks for: examples of each kind, parted by "|".
# `life` is any other lasting fact, `event` is something to come, and `none` is not worth remembering.
# The other labels are topics of words.yaml.
work: >
  Fui costureira | Era eu que tratava da contabilidade da firma | Trabalhei quarenta anos numa fábrica | Dei aulas na primária
  | O meu marido era guarda-fiscal | A minha filha é educadora de infância | O meu filho é gerente de um banco | Tive uma mercearia
  | Andei ao mar toda a vida | Servi em casa de uns senhores | O meu pai era tanoeiro | A minha mãe vendia peixe na praça
  | Fui revisor nos comboios | A minha neta é psicóloga | Conduzia autocarros | Estive trinta anos nos correios | Sou soldador reformado
  | Ele tem uma oficina | Era empregada de limpeza | O meu genro é técnico de som | A minha irmã foi freira | Fui chefe de estação
  | Ela é notária | Ele é estucador | Ela é auxiliar num hospital | Ele era cantoneiro | Ela é assistente social | Ele é bancário em Lisboa | Ela é hospedeira
  | Ele está nas Finanças | Ele anda nas obras | Ela tem uma loja | Fui ceifeira | Fui criada de servir | Era contínuo numa escola | Ele é piloto | Fui tipógrafo
  | Passei a vida na lavoura | Ganhava o pão a lavar roupa | Reformei-me da Carris | Entrei para a fábrica aos catorze anos | Ela vende seguros | Ele é cabo da guarda
  | O que é que ela é? | O que é que eu fazia? | O que faz a minha filha? | O que fazia o meu marido? | Em que é que eu me ocupava? | O que é que eu fui?
  | De que é que eu vivia? | O que é que o meu pai era? | O que faz o Rui? | A que se dedica o meu filho? | O que fazia eu antes da reforma?
  | O que é que eu fazia antes de me reformar? | O que é que eu fazia quando era nova?
origin: >
  Nasci em Viseu | Sou de Trás-os-Montes | Sou alentejana | A minha aldeia é Monsanto | Vim de Cabo Verde em pequena | Sou filho de Peniche | Sou beirã de gema | Ele é de Fafe | Vim ao mundo numa aldeia da serra | Fui nascido e criado em Alfama
  | O meu marido era de Chaves | A minha mãe era do Minho | Sou natural de Ovar | Sou açoriano | A minha nora é do Brasil | Cresci em Mértola
  | De onde é que eu sou? | De onde sou? | De que terra sou eu? | De onde era o meu marido? | Donde é a minha nora? | Onde é que eu cresci?
  | Onde fui criada? | De onde é que eu venho?
home: >
  A minha filha mora em Braga | O meu filho está na Suíça | Vivi vinte anos em Luanda | A minha irmã foi para o Canadá | Morava na Rua Direita
  | A minha casa era em Benfica | O meu neto está a viver em Londres | Estive emigrado na Alemanha | Ela mudou-se para Aveiro
  | Os meus netos estão em França | A minha sobrinha tem casa em Sines | O meu irmão ficou na aldeia
  | Onde está o meu filho? | Em que país está a minha irmã? | Onde era a minha casa? | Para onde foi a minha filha? | Onde estive emigrado?
age: >
  Tenho oitenta e sete anos | A minha neta tem 12 anos | Já vou nos noventa | O meu filho fez sessenta anos | Ele tem três meses
  | Vou fazer 85 anos | A Rita já tem vinte anos | O meu cão tem dez anos | Já fiz noventa e um
  | Quantos anos é que a minha neta tem? | Quantos anos fez o meu filho? | Quantos anos vou fazer? | Com quantos anos está a Rita?
birthday: >
  Faço anos a 3 de maio | Nasci a doze de março | A minha filha faz anos em agosto | O meu aniversário é no dia de Natal | Nasci no dia 8 de junho de 1939
  | Faço noventa a sete de abril | Ela faz dez no dia dois de julho | Sou de fevereiro, do dia vinte | Quando é que faço anos? | Em que dia são os anos da minha neta?
study: >
  A minha neta estuda medicina | O meu neto anda em engenharia | Só fiz a quarta classe | Ela está a tirar direito | Andei no liceu até aos quinze
  | A minha filha formou-se em letras | O Tiago anda no nono ano | O que anda a tirar o meu neto? | Em que se formou a minha filha?
food: >
  Adoro bacalhau com natas | O meu prato preferido é cabidela | Não há nada como umas enguias fritas | Não gosto de grelos | Detesto dobrada
  | Gosto muito de ensopado | O meu marido adorava lampreia | Sou doida por amêijoas | O que me sabe bem é uma sopa de nabos | Dêem-me umas iscas e fico contente | Pelo-me por uns jaquinzinhos | Cabrito assado é a minha perdição | Não como porco | Gosto de uma boa francesinha
music: >
  Gosto muito de ouvir fado | Adoro o Tony de Matos | A minha cantora é a Hermínia Silva | Gosto de música clássica | Sempre gostei do Zeca Afonso
  | Adoro as canções do Marco Paulo | Ninguém canta como a Simone | Ponho sempre os discos do Marceneiro | Gosto de rock | Gosto de cante alentejano
club: >
  Sou do Benfica | Sou do Porto desde pequenino | O meu marido era sportinguista | Para mim só há o Marítimo | O meu Boavista é que é | Sofro pelo Leixões | Sou lampião | Sou sócio do Vitória | Torço pelo Braga | O meu neto é ferrenho do Sporting
pastime: >
  Gosto de fazer renda | Passo as tardes a ler | Adoro jardinar | Entretenho-me com palavras cruzadas | Gostava muito de dançar | Coleciono selos
  | Ao domingo ia à caça | O meu marido gostava de pescar | Gosto de passear à beira-mar | Faço sopas de letras todos os dias | O meu neto joga futebol
  | O que é que eu gosto de fazer? | Com que é que eu me distraio? | O que gostava de fazer o meu marido? | Como é que eu passo as tardes?
sweet: Sou gulosa por farófias | Adoro toucinho do céu | Não resisto a umas queijadas | Fazia uns sonhos muito bons | O meu fraco é o pão de ló
fruit: Adoro nêsperas | Gosto de dióspiros bem maduros | Como sempre uma tangerina | Não gosto de ananás
drink: Bebo sempre chá de cidreira | Gosto de um copinho de ginja | Não passo sem a minha bica | Um cálice de porto cai sempre bem | Nunca bebi aguardente
colour: A minha cor preferida é o azul | Gosto de me vestir de bege | Adoro o cor de laranja | Sempre gostei do grená
flower: Adoro cravos | Gosto muito de jarros | As minhas preferidas são as dálias | Tinha a varanda cheia de begónias | Adoro o cheiro das glicínias
show: >
  A minha novela preferida é a da noite | Vejo sempre o Preço Certo | Não perco o programa do Goucha | Gosto de ver os documentários de animais
  | De manhã vejo a Praça da Alegria
instrument: Tocava concertina nas festas | Ela toca flauta | Toquei bombo na banda | Aprendi a tocar bandolim | Ele anda a aprender saxofone
sport: Ele joga râguebi | Ela faz patinagem | Fui guarda-redes | Pratiquei remo em novo | Ela anda na equitação | Corria maratonas
car: O meu primeiro carro foi um Fiat | Tive um Datsun | Andava num dois cavalos | Comprámos uma carrinha Bedford | Ele tem um BMW
vehicle: Tenho uma mota antiga | Tive uma Zundapp | Ia para o trabalho de lambreta | Comprei uma Vespa | Andava numa pasteleira
reading: Gosto muito do Eça | Li os livros todos do Camilo | Sei de cor os sonetos da Florbela | Gosto de policiais
journey: Fui uma vez a Roma | Fizemos um cruzeiro à Grécia | Fui em excursão a Santiago | Visitei a Terra Santa
illness: Sou diabético | Tenho um pacemaker | Sofro do coração | Tive uma trombose | Tenho bronquite desde nova | Puseram-me uma prótese no joelho
fear: Tenho medo de trovoadas | As aranhas metem-me impressão | Assusto-me com os foguetes | Não entro num elevador por nada
army: Fiz a tropa na Guiné | Assentei praça em Elvas | Fui furriel em Moçambique | Fiz a recruta nas Caldas | Fui mobilizado para Angola
event: >
  A minha filha vem cá amanhã | No domingo vou almoçar a casa do meu filho | Tenho consulta na quinta-feira | Para a semana é o batizado do meu bisneto
  | Logo à tarde vem cá a minha irmã | Amanhã vou ao cabeleireiro | No sábado há um casamento na família | Vou ser operada no dia vinte
  | O meu neto tem exame na sexta | No verão vou à terra | A Rita vai ter um bebé em maio | Depois de amanhã vamos a Fátima | Vou passar o Natal com os meus filhos
life: >
  Tenho três filhos | A minha neta chama-se Rita | Casei em 1962 | Conheci a minha mulher num baile | O meu marido morreu há dez anos | Sou viúva
  | Tínhamos uma horta com laranjeiras | Tive um cão chamado Piloto | Éramos sete irmãos | Cantava no coro da igreja
  | Sou alérgica à penicilina
  | A lua de mel foi na Madeira | Sou devota de Santo António | Nunca aprendi a nadar | Nunca casei
  | Guardo as fotografias na gaveta de cima | Passávamos as férias na Figueira | Não gosto de barulho | Chamam-me Bia
  | A minha mãe fazia um pão muito bom | Ganhei um prémio de dança | Vou à missa todos os domingos | Estou neste lar há dois anos
  | A nossa casa tinha um forno de lenha | O meu irmão é muito alto | Não tenho filhos | Sou vegetariana | Falo francês
  | Onde é que eu casei? | Como se chama a minha neta? | Quantos filhos tenho? | Onde fiz a tropa? | Que carro tinha eu? | Quando vem a minha filha?
  | Quem é a Rita? | De que é que eu gosto? | O que vou fazer no domingo? | O que é que eu tinha na horta? | Onde guardo as fotografias? | O que sabe do meu filho?
  | O que fazia a minha mãe no Natal? | O que é que eu tenho amanhã? | Onde vou no sábado? | O que me deu a minha neta?
none: >
  Estou bem, obrigada | Hoje dormi mal | Tenho sede | Estou cansado | Está frio aqui | Que dia tão bonito | Já almocei | Vou descansar um bocadinho
  | Não sei | Pois é | Tem razão | Acho que sim | Não me apetece | Dói-me a cabeça | Estou a ver televisão | Gosto de falar consigo | Muito obrigado
  | A sopa estava quente | Isso é muito interessante | Não percebi | Vou-me deitar | Estou à espera do lanche | A vida é assim | Até amanhã | Que bom
  | Sinto-me um pouco triste hoje | Quero ir à janela | Acabei de acordar | Parece que vai chover | Não me lembro | Estou aborrecida | Era assim mesmo
  | Gostei dessa história | Eu também | Tenho pena | Ainda bem | Nunca tinha pensado nisso | Deve ser difícil | Espero que sim | Vou pensar nisso | Foi muito bom
  | Estou só a descansar | Já tomei o pequeno-almoço | Preciso de um casaco | As pessoas hoje andam sempre com pressa | Não faz mal | Prazer em conhecê-lo
  | Concordo consigo | Estava a brincar | Como eu ia dizendo | Não tenho nada para contar | Isso parece divertido | Lamento ouvir isso | Tenho de ir | Eu sei
  | Estou ótimo | Não estou a fazer nada | É uma boa ideia | Eu acho que é importante | Então eu disse que não | Aí a gente foi | O mundo está mudado
