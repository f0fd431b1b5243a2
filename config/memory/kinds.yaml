# Model-written. What a clause tells, or a question asks for: examples of each kind, parted by "|".
# `life` is any other lasting fact, `event` is something to come, and `none` is not worth remembering.
# The other labels are topics of words.yaml.
work: >
  Fui costureira | Era eu que tratava da contabilidade da firma | Trabalhei quarenta anos numa fábrica | Dei aulas na primária
  | O meu marido era guarda-fiscal | A minha filha é educadora de infância | O meu filho é gerente de um banco
  | Tive uma mercearia | Andei ao mar toda a vida | Servi em casa de uns senhores | O meu pai era tanoeiro
  | A minha mãe vendia peixe na praça | Fui revisor nos comboios | A minha neta é psicóloga | Conduzia autocarros
  | Estive trinta anos nos correios | Sou soldador reformado | Ele tem uma oficina | Era empregada de limpeza
  | O meu genro é técnico de som | A minha irmã foi freira | Fui chefe de estação | Ela é notária | Ele é estucador
  | Ela é auxiliar num hospital | Ele era cantoneiro | Ela é assistente social | Ele é bancário em Lisboa | Ela é hospedeira
  | Ele está nas Finanças | Ele anda nas obras | Ela tem uma loja | Fui ceifeira | Fui criada de servir | Era contínuo numa escola
  | Ele é piloto | Fui tipógrafo | Passei a vida na lavoura | Ganhava o pão a lavar roupa | Reformei-me da Carris
  | Entrei para a fábrica aos catorze anos | Ela vende seguros | Ele é cabo da guarda | O que é que ela é? | O que é que eu fazia?
  | O que faz a minha filha? | O que fazia o meu marido? | Em que é que eu me ocupava? | O que é que eu fui?
  | De que é que eu vivia? | O que é que o meu pai era? | O que faz o Rui? | A que se dedica o meu filho?
  | O que fazia eu antes da reforma? | O que é que eu fazia antes de me reformar? | O que é que eu fazia quando era nova?
  | Qual era o meu modo de vida? | Qual foi o meu serviço? | Que arte tinha o meu pai? | Qual era o meu ganha-pão?
  | Como é que eu ganhava o pão? | Em que é que eu me empreguei? | Que carreira segui? | Que vida era a minha?
  | Qual era o meu mister? | De que me reformei? | Que cargo tinha o meu marido? | Qual era a minha função?
  | A minha filha exerce o quê? | Que negócio tinha eu? | Qual era a minha lida? | De que vive o meu genro?
  | Como é que eu me governava? | Qual era o meu ofício? | Em que trabalha a minha neta? | Qual era a minha atividade?
  | O meu sobrinho faz o quê? | Qual é a profissão do Rui? | O meu neto é o quê? | Ela é juíza em Évora | Ele é polícia
  | Ela é fisioterapeuta | Ele era faroleiro | Fui resineiro | Fui conserveira | Ele conduz camiões | Ela dá aulas de inglês
  | Ele era ourives | Tinha um talho | Fui ama de muitos meninos | Toda a vida fiz cestos | Ele está numa empresa de computadores
  | Ela tem um salão | Guardava cabras na serra | Estive ao balcão de uma retrosaria | Ela trata de idosos | Fui enfermeira
  | Ele era calceteiro | Ela era leiteira | Fui porteira em Paris | Ele é capitão de navios | Ela está na câmara municipal
  | Era porteira de um prédio | Lá fora andei nas limpezas | Que serviço fazia eu no estrangeiro? | Que arte era a minha?
origin: >
  Nasci em Viseu | Sou de Trás-os-Montes | Sou alentejana | A minha aldeia é Monsanto | Vim de Cabo Verde em pequena
  | Sou filho de Peniche | Sou beirã de gema | Ele é de Fafe | Vim ao mundo numa aldeia da serra | Fui nascido e criado em Alfama
  | O meu marido era de Chaves | A minha mãe era do Minho | Sou natural de Ovar | Sou açoriano | A minha nora é do Brasil
  | Cresci em Mértola | De onde é que eu sou? | De onde sou? | De que terra sou eu? | De onde era o meu marido?
  | Donde é a minha nora? | Onde é que eu cresci? | Onde fui criada? | De onde é que eu venho? | Onde é que eu vim ao mundo?
  | Qual é a minha terra natal? | Onde foi o meu berço? | Quais são as minhas origens? | De que bandas sou eu?
  | De que sítio é que eu vim? | Onde estão as minhas raízes? | Em que aldeia me criei? | De que lado é a minha mulher?
  | Onde é que eu nasci? | Sou filha de que terra? | Criei-me em Sortelha | Sou tripeiro, da Ribeira | Vim da Terceira ainda moço
  | A minha terra é Nisa | Ela é ucraniana | Sou ribatejana, da Golegã | Onde passou a infância? Em Vouzela
  | Onde cresceu? Numa aldeia ao pé de Mação
home: >
  A minha filha mora em Braga | O meu filho está na Suíça | Vivi vinte anos em Luanda | A minha irmã foi para o Canadá
  | Morava na Rua Direita | A minha casa era em Benfica | O meu neto está a viver em Londres | Estive emigrado na Alemanha
  | Ela mudou-se para Aveiro | Os meus netos estão em França | A minha sobrinha tem casa em Sines | O meu irmão ficou na aldeia
  | Onde está o meu filho? | Em que país está a minha irmã? | Onde era a minha casa? | Para onde foi a minha filha?
  | Onde estive emigrado? | Por onde anda o meu filho? | Onde é que pára a minha neta? | Onde mora a minha irmã?
  | Para que país emigrei? | Onde é que eu tinha casa? | Onde é que o meu neto se instalou? | Onde é que eu estive lá fora?
  | Em que rua vivia eu? | Ela está é em Madrid | Ele está lá para a Noruega | Ele foi para o Dubai
  | Estive vinte anos na África do Sul | Fiz a vida toda no Barreiro | Ela anda por Inglaterra | Abalei para França a salto
  | Ele ficou por Toronto | Ela tem casa em Oeiras
age: >
  Tenho oitenta e sete anos | A minha neta tem 12 anos | Já vou nos noventa | O meu filho fez sessenta anos | Ele tem três meses
  | Vou fazer 85 anos | A Rita já tem vinte anos | O meu cão tem dez anos | Já fiz noventa e um
  | Quantos anos é que a minha neta tem? | Quantos anos fez o meu filho? | Quantos anos vou fazer? | Com quantos anos está a Rita?
  | Que idade tenho? | Com que idade estou? | Quantos anos já levo? | Em quantos anos vou? | Quantas primaveras conto?
  | Ela já tem quinze | Ele vai nos quarenta | Já cá cantam noventa e dois | Levo oitenta e seis em cima
  | Estou com setenta e nove | Ela fez agora seis aninhos
birthday: >
  Faço anos a 3 de maio | Nasci a doze de março | A minha filha faz anos em agosto | O meu aniversário é no dia de Natal
  | Nasci no dia 8 de junho de 1939 | Faço noventa a sete de abril | Ela faz dez no dia dois de julho
  | Sou de fevereiro, do dia vinte | Quando é que faço anos? | Em que dia são os anos da minha neta? | Quando é o meu aniversário?
  | Em que mês faço anos? | Qual é a minha data de nascimento? | Quando é que me cantam os parabéns? | Em que dia nasci?
  | Faço-os pelo São Martinho | Os meus anos são a vinte de agosto
study: >
  A minha neta estuda medicina | O meu neto anda em engenharia | Só fiz a quarta classe | Ela está a tirar direito
  | Andei no liceu até aos quinze | A minha filha formou-se em letras | O Tiago anda no nono ano | O que anda a tirar o meu neto?
  | Em que se formou a minha filha? | Que curso tem a minha neta? | O que estuda o meu neto? | Até que classe andei?
  | Ela anda para enfermeira | Ele está na universidade em Aveiro | Nunca fui à escola
food: >
  Adoro bacalhau com natas | O meu prato preferido é cabidela | Não há nada como umas enguias fritas | Não gosto de grelos
  | Detesto dobrada | Gosto muito de ensopado | O meu marido adorava lampreia | Sou doida por amêijoas
  | O que me sabe bem é uma sopa de nabos | Dêem-me umas iscas e fico contente | Pelo-me por uns jaquinzinhos
  | Cabrito assado é a minha perdição | Não como porco | Gosto de uma boa francesinha | Qual é o meu prato preferido?
  | O que é que eu gosto de petiscar? | Qual é o comer que me sabe melhor? | Qual é o meu manjar?
  | Que comida é que eu não suporto? | O que é que eu não como? | Qual é o meu pitéu? | Por que prato é que eu me perco?
  | O que é que eu gosto de ter no prato? | Que petisco aprecio? | O que cozinhava eu melhor? | Que legume é que eu detesto?
  | Couves nem vê-las | Cebola não me entra | Um bom cozido, isso sim | Não há comida como umas papas de sarrabulho
  | Ervilhas com ovos é comigo | Fígado nem pintado | A minha especialidade era o coelho à caçador | Morro por uns percebes
music: >
  Gosto muito de ouvir fado | Adoro o Tony de Matos | A minha cantora é a Hermínia Silva | Gosto de música clássica
  | Sempre gostei do Zeca Afonso | Adoro as canções do Marco Paulo | Ninguém canta como a Simone
  | Ponho sempre os discos do Marceneiro | Gosto de rock | Gosto de cante alentejano | Que música gosto de ouvir?
  | Qual é o meu cantor preferido? | Que artista é que eu admiro? | Qual é a voz de que mais gosto? | Qual é a minha cantiga?
  | Quem é que eu gosto de ouvir cantar? | Para mim não há voz como a do Carlos do Carmo
  | Quem me tira o Quim Barreiros tira-me a alegria | O Roberto Carlos faz-me chorar | Sou doida pelo Tony Carreira
club: >
  Sou do Benfica | Sou do Porto desde pequenino | O meu marido era sportinguista | Para mim só há o Marítimo
  | O meu Boavista é que é | Sofro pelo Leixões | Sou lampião | Sou sócio do Vitória | Torço pelo Braga
  | O meu neto é ferrenho do Sporting | Qual é o meu clube? | Por quem é que eu torço? | De que equipa sou? | Por que clube sofro?
  | No futebol sou de quem? | Por quem puxo na bola? | Para mim não há como o Farense | Sou do Salgueiros até morrer | Sou dragão
  | Na bola sou pelo Setúbal | O meu coração é do Beira-Mar
pastime: >
  Gosto de fazer renda | Passo as tardes a ler | Adoro jardinar | Entretenho-me com palavras cruzadas | Gostava muito de dançar
  | Coleciono selos | Ao domingo ia à caça | O meu marido gostava de pescar | Gosto de passear à beira-mar
  | Faço sopas de letras todos os dias | O meu neto joga futebol | O que é que eu gosto de fazer? | Com que é que eu me distraio?
  | O que gostava de fazer o meu marido? | Como é que eu passo as tardes? | Qual é o meu passatempo? | Com que me entretenho?
  | Em que ocupo o tempo? | Qual é o meu entretém? | Como mato o tempo? | Qual é a minha distração? | Que trabalhos de mãos faço?
  | Qual é o meu vício? | O que faço nas horas livres? | O meu vício é a sueca | Pinto a óleo | Faço barcos em miniatura
  | Mato o tempo com paciências | O meu entretém é a malha | Faço tapetes de Arraiolos | Escrevo quadras
  | O que me vale são os puzzles | Criava pombos-correio | Ando sempre de volta dos vasos | A minha paixão era a columbofilia
  | Junto moedas antigas | Faço bonecas de trapos
sweet: >
  Sou gulosa por farófias | Adoro toucinho do céu | Não resisto a umas queijadas | Fazia uns sonhos muito bons
  | O meu fraco é o pão de ló | Qual é o meu doce preferido? | De que sobremesa gosto? | Qual é a minha gulodice?
  | Que guloseima me tenta? | Que bolo fazia eu? | Leite-creme é a minha perdição | Não há como uns ovos moles
  | Perco-me por sericaia | Arroz-doce com muita canela
fruit: >
  Adoro nêsperas | Gosto de dióspiros bem maduros | Como sempre uma tangerina | Não gosto de ananás | De que fruta gosto?
  | Qual é a minha fruta preferida? | Fruta para mim é a romã | Adoro papaia | Não há como uns alperces
drink: >
  Bebo sempre chá de cidreira | Gosto de um copinho de ginja | Não passo sem a minha bica | Um cálice de porto cai sempre bem
  | Nunca bebi aguardente | O que gosto de beber? | Qual é a minha bebida? | Como é que eu tomo o café? | Que chá costumo tomar?
  | O café tomo-o sem açúcar | Ao almoço não dispenso o meu tinto | Chá só de tília | Leite não o posso ver
colour: >
  A minha cor preferida é o azul | Gosto de me vestir de bege | Adoro o cor de laranja | Sempre gostei do grená
  | Qual é a minha cor? | De que cor gosto de me vestir? | Que tom prefiro? | Ando sempre de azul-escuro | A minha cor é o verde
flower: >
  Adoro cravos | Gosto muito de jarros | As minhas preferidas são as dálias | Tinha a varanda cheia de begónias
  | Adoro o cheiro das glicínias | Qual é a minha flor? | De que flores gosto? | Que planta prefiro?
  | Flores para mim são as frésias | Não há como os amores-perfeitos
show: >
  A minha novela preferida é a da noite | Vejo sempre o Preço Certo | Não perco o programa do Goucha
  | Gosto de ver os documentários de animais | De manhã vejo a Praça da Alegria | O que gosto de ver na televisão?
  | Que programa nunca perco? | Qual é o meu filme? | O que ouço na rádio? | Adoro os filmes do Vasco Santana
  | Ouço sempre o terço na rádio
instrument: >
  Tocava concertina nas festas | Ela toca flauta | Toquei bombo na banda | Aprendi a tocar bandolim | Ele anda a aprender saxofone
  | O que é que eu tocava? | Que instrumento toca a minha neta? | Tocava trompete na filarmónica | Arranhava a viola
  | Tocava órgão na igreja
sport: >
  Ele joga râguebi | Ela faz patinagem | Fui guarda-redes | Pratiquei remo em novo | Ela anda na equitação | Corria maratonas
  | Que desporto pratiquei? | Que modalidade faz o meu neto? | O que pratica a minha neta? | Fui ciclista | Nadava todos os dias
  | Fiz boxe em rapaz | Ele faz surf
car: >
  O meu primeiro carro foi um Fiat | Tive um Datsun | Andava num dois cavalos | Comprámos uma carrinha Bedford | Ele tem um BMW
  | Que carro tive? | O que é que eu conduzia? | Que carro guiava o meu marido? | Guiei um Mini muitos anos
vehicle: >
  Tenho uma mota antiga | Tive uma Zundapp | Ia para o trabalho de lambreta | Comprei uma Vespa | Andava numa pasteleira
reading: >
  Gosto muito do Eça | Li os livros todos do Camilo | Sei de cor os sonetos da Florbela | Gosto de policiais | O que gosto de ler?
  | Qual é o meu escritor? | Que jornal leio? | Leio o jornal de ponta a ponta | Não largo o Júlio Dinis
journey: >
  Fui uma vez a Roma | Fizemos um cruzeiro à Grécia | Fui em excursão a Santiago | Visitei a Terra Santa | Que viagem fiz?
  | Aonde fui no estrangeiro? | Que país visitei? | A lua de mel foi em Sevilha | Fui de avião aos Açores
illness: >
  Sou diabético | Tenho um pacemaker | Sofro do coração | Tive uma trombose | Tenho bronquite desde nova
  | Puseram-me uma prótese no joelho | De que é que eu sofro? | Que doença tenho? | De que padeço? | Qual é o meu mal?
  | A que fui operada? | Que problema de saúde tenho? | Parti a anca no ano passado | Tenho açúcar no sangue
  | Fui operado à vesícula | Padeço dos rins | Sou surda deste ouvido
fear: >
  Tenho medo de trovoadas | As aranhas metem-me impressão | Assusto-me com os foguetes | Não entro num elevador por nada
  | De que tenho medo? | O que é que me assusta? | O que me mete aflição? | O que me faz impressão? | O que me mete medo?
  | Ratos nem vê-los | Tenho horror a alturas | Andar de barco nunca, tenho pavor | Fujo dos cães a sete pés | O escuro aflige-me
  | A trovoada deixa-me a tremer | Agulhas nem pensar | Fico em pânico no elevador
army: >
  Fiz a tropa na Guiné | Assentei praça em Elvas | Fui furriel em Moçambique | Fiz a recruta nas Caldas
  | Fui mobilizado para Angola | Onde fiz a tropa? | Onde assentei praça? | Para onde fui mobilizado? | Onde combati?
  | Onde fui soldado? | Onde cumpri o serviço militar? | Fui fuzileiro | Estive dois anos em Timor como soldado | Servi na Marinha
  | Fui paraquedista em Tancos
event: >
  A minha filha vem cá amanhã | No domingo vou almoçar a casa do meu filho | Tenho consulta na quinta-feira
  | Para a semana é o batizado do meu bisneto | Logo à tarde vem cá a minha irmã | Amanhã vou ao cabeleireiro
  | No sábado há um casamento na família | Vou ser operada no dia vinte | O meu neto tem exame na sexta | No verão vou à terra
  | A Rita vai ter um bebé em maio | Depois de amanhã vamos a Fátima | Vou passar o Natal com os meus filhos
  | O que tenho marcado para sexta? | O que ficou combinado para sábado? | O que vai haver no domingo?
  | Que planos tenho para a semana? | Que compromisso tenho amanhã? | O que está previsto para o mês que vem?
  | Terça vêm cá cortar-me o cabelo | Dia doze tenho o almoço dos combatentes | Em abril nasce a minha bisneta
holiday: >
  Onde passava as férias? | Para onde ia no verão? | A que praia ia eu? | Onde ia a banhos? | Em agosto íamos sempre para a Nazaré
  | Todos os anos ia às termas | Passávamos as férias na Figueira | Alugávamos barraca em Espinho
saint: >
  De que santo sou devota? | A quem é que eu rezo? | Qual é a minha devoção? | Em quem tenho fé?
  | Tenho muita fé na Senhora da Agonia | Rezo sempre a São Judas | Sou devota de Santo António | Apego-me ao Senhor dos Passos
allergy: >
  A que sou alérgica? | O que é que me faz mal? | O que é que eu não posso comer? | O que me faz alergia?
  | O camarão faz-me inchar | Não posso tomar aspirina | O pólen dá-me espirros | Sou alérgica à penicilina
  | Os pimentos fazem-me mal
life: >
  Tenho três filhos | A minha neta chama-se Rita | Casei em 1962 | Conheci a minha mulher num baile
  | O meu marido morreu há dez anos | Sou viúva | Tínhamos uma horta com laranjeiras | Tive um cão chamado Piloto
  | Éramos sete irmãos | Cantava no coro da igreja | A lua de mel foi na Madeira | Nunca aprendi a nadar | Nunca casei
  | Guardo as fotografias na gaveta de cima | Não gosto de barulho | Chamam-me Bia | A minha mãe fazia um pão muito bom
  | Ganhei um prémio de dança | Vou à missa todos os domingos | Estou neste lar há dois anos
  | A nossa casa tinha um forno de lenha | O meu irmão é muito alto | Não tenho filhos | Sou vegetariana | Falo francês
  | Onde é que eu casei? | Como se chama a minha neta? | Quantos filhos tenho? | Quando vem a minha filha? | Quem é a Rita?
  | De que é que eu gosto? | O que vou fazer no domingo? | O que é que eu tinha na horta? | Onde guardo as fotografias?
  | O que sabe do meu filho? | O que fazia a minha mãe no Natal? | O que é que eu tenho amanhã? | Onde vou no sábado?
  | O que me deu a minha neta? | A minha companheira de quarto é a dona Alice | Dou-me muito bem com o senhor Lopes
  | Durmo sempre com a janela aberta | Calço o trinta e sete | O meu quarto é o vinte | Na terra era conhecido por Ruço
  | Levanto-me sempre às seis | Não aguento portas a bater | Este anel era da minha avó | Fui presidente da junta
  | Dancei no rancho | Tirei a carta aos cinquenta | Sou canhoto | Saiu-me uma vez a lotaria | Fiz a casa com as minhas mãos
  | Divorciei-me cedo | Tinha vinha e fazia o meu vinho | Com quem fui a Roma? | Qual é o número do meu quarto?
  | Quem me ensinou a ler? | Em que igreja casei? | Em que ano me reformei? | Qual era a minha alcunha?
  | O meu marido ainda está vivo? | Como se chamava o meu cão? | Ele é muito meigo | Ela é como se fosse minha filha
  | Ele está cá no lar também | Ela ainda está na nossa casa | Ele é o mais novo | Ela é a Maria | Ele chama-se Joaquim
  | Ela é muito minha amiga | Ele era um bom homem | Ela era linda | Ele ainda é vivo | Ela tem dois filhos | Ele é solteiro
  | Ela está divorciada | Ele deu-me um relógio | Ela faleceu em março | Ele tinha muito mau feitio | Ela liga-me todos os dias
  | Ele é alto e magro | Ela é a minha companhia | Ele é um malandro | Ela era muito alegre | Ele ficou por cá
  | Criei cinco filhos sozinha | Tive quatro rapazes | Como se chama o seu marido? Manuel | Como se chama a sua filha? Teresa
  | O meu marido, como era o nome dele? | Ele conhecia toda a gente | Ela olha por mim | Ela é quem me trata de tudo
  | Ela é uma joia | Ele é quem me leva às consultas | Ele era bruto mas bom | Ela é uma santa | Ele é que me vale
  | Ela passa cá todas as semanas | Ele anda muito ocupado | Ela tem muito jeito | O meu melhor amigo era o Lopes
  | Ele era o Mendes | Ela era a minha melhor amiga
none: >
  Estou bem, obrigada | Hoje dormi mal | Tenho sede | Estou cansado | Está frio aqui | Que dia tão bonito | Já almocei
  | Vou descansar um bocadinho | Não sei | Pois é | Tem razão | Acho que sim | Não me apetece | Dói-me a cabeça
  | Estou a ver televisão | Gosto de falar consigo | Muito obrigado | A sopa estava quente | Isso é muito interessante
  | Não percebi | Vou-me deitar | Estou à espera do lanche | A vida é assim | Até amanhã | Que bom | Sinto-me um pouco triste hoje
  | Quero ir à janela | Acabei de acordar | Parece que vai chover | Não me lembro | Estou aborrecida | Era assim mesmo
  | Gostei dessa história | Eu também | Tenho pena | Ainda bem | Nunca tinha pensado nisso | Deve ser difícil | Espero que sim
  | Vou pensar nisso | Foi muito bom | Estou só a descansar | Já tomei o pequeno-almoço | Preciso de um casaco
  | As pessoas hoje andam sempre com pressa | Não faz mal | Prazer em conhecê-lo | Concordo consigo | Estava a brincar
  | Como eu ia dizendo | Não tenho nada para contar | Isso parece divertido | Lamento ouvir isso | Tenho de ir | Eu sei
  | Estou ótimo | Não estou a fazer nada | É uma boa ideia | Eu acho que é importante | Então eu disse que não | Aí a gente foi
  | O mundo está mudado | Bem haja pela companhia | Que barulho é aquele | Não se incomode comigo | Deixe lá isso
  | Hoje custou-me a levantar | Esta cadeira range | Já devem ser horas do lanche | O dia não passa | Deixe cá ver
  | Vai-se andando | Isto hoje está parado
