# Subjects of conversation: trades and crafts. Model-written.
seamstress:
  words: costureira, costureiras, modista, modistas, alfaiate, alfaiates, alfaiataria, costurava para fora, costurar para fora, confeções, confecção, aprender costura, aprendi costura, mestra de costura
  say:
    - Fui costureira, fazia vestidos para a aldeia toda.
    - O meu pai era alfaiate e eu tirava os alinhavos.
    - Minha mãe costurava pra fora, era modista.
  remarks:
    - Roupa feita por medida assenta de outra maneira.
    - A costura pede bons olhos e paciência.
  past:
    - Que roupa dava mais gosto costurar?
    - Em que altura do ano havia mais encomendas de roupa?
    - Como se aprendia a arte da costura?
  present:
    - Chegou a ter roupa feita por medida?
    - Ainda há quem mande fazer roupa por medida?
went_into_service:
  event: true
  words: fui servir, andei a servir, estive a servir, vim servir, fui criada de servir, fui empregada doméstica, trabalhei em casa de família, trabalhar em casa de família, trabalhei a dias, andei a dias, fui + para servir, puseram me a servir, fui criada + patroa, fui criada + senhores, servir para Lisboa, servir para o Porto, fui + servir + anos, fui para + servir
  unless: fui servir o exército, fui servir a pátria, fui servir o almoço, fui servir o jantar, servir + tropa, servir + exército, servir + pátria
  say:
    - Aos doze anos fui servir para casa de uns senhores.
    - Andei a dias muitos anos, em várias casas.
    - Eu fui trabalhar em casa de família, dormia no emprego.
  remarks:
    - Trabalhar em casa alheia não é fácil.
    - Quem servia tinha poucas horas suas.
  past:
    - Como era um dia de trabalho, a servir em casa alheia?
    - Que trato lhe davam os donos da casa?
    - O que fazia nos dias de folga?
domestic_work:
  words: criada de servir, criadas, empregada doméstica, mulher a dias, faxineira, diarista, governanta, nas limpezas, porteira + prédio
  unless: fomos criadas, foram criadas, bem criadas
  say:
    - A minha mãe era mulher a dias.
    - Em França trabalhava nas limpezas.
    - Minha tia era empregada doméstica numa casa grande.
  remarks:
    - Cuidar da casa dos outros é muito trabalho.
    - Numa casa, o serviço nunca acaba.
  past:
    - Como era o dia de quem trabalhava em casa alheia?
    - Como é que os patrões tratavam quem lhes cuidava da casa?
    - Qual era o serviço mais pesado numa casa?
  present:
    - Acha que se dá valor ao trabalho doméstico?
    - Qual é o serviço mais pesado numa casa?
fisherman:
  words: pescador, pescadores, traineira, traineiras, andar ao mar, andava ao mar, andei ao mar, ia para o mar, faina, redes de pesca, barco de pesca, xávega, andava na pesca, andei na pesca, andou na pesca
  say:
    - O meu pai era pescador, saía para o mar de madrugada.
    - Andei ao mar quarenta anos numa traineira.
    - Lá era uma vila de pescadores, todo mundo vivia do peixe.
  remarks:
    - A vida da pesca pede coragem.
    - Quem vive da pesca depende do mar.
  past:
    - Como era a chegada dos barcos, depois da pesca?
    - Que peixe vinha mais nas redes?
    - Como se sabia se o tempo dava para ir pescar?
  present:
    - O que mudou mais na vida dos pescadores?
    - O que é que um bom pescador tem de saber?
cod_fleet:
  words: pesca do bacalhau, bacalhoeiro, bacalhoeiros, terra nova, gronelândia, dóri, dóris, andou ao bacalhau, andei ao bacalhau, seca do bacalhau
  say:
    - Andei ao bacalhau, eram seis meses na Terra Nova.
    - Cada homem ia sozinho no seu dóri.
    - O meu marido embarcou num bacalhoeiro.
  remarks:
    - A faina do bacalhau era das mais duras.
    - O bacalhau custava muitos meses de mar.
  past:
    - Como era a vida de quem andava na faina do bacalhau?
    - Como era o dia em que os bacalhoeiros voltavam?
    - Como se aguentavam as famílias, nos meses da campanha?
fishwife:
  words: peixeira, peixeiras, varina, varinas, peixeiro, vender peixe, vendia peixe, vendia sardinha, canastra, lota, peixaria, vendia o peixe, vender o peixe
  say:
    - A minha mãe era peixeira, andava de canastra à cabeça.
    - Ia à lota de madrugada e depois vendia peixe pelas portas.
    - O peixeiro passava na rua gritando.
  remarks:
    - Vender peixe é trabalho de madrugar.
    - O peixe fresco não pode esperar.
  past:
    - Como se apregoava o peixe?
    - Que peixe se vendia mais?
    - Como se mantinha o peixe fresco até o vender?
  present:
    - Como se vê se o peixe é fresco?
    - Que peixe vale mais a pena comprar?
sailor:
  words: marinheiro, marinheiros, marinha, embarcadiço, andei embarcado, andava embarcado, estivador, estivadores, estiva, docas
  unless: azul marinha, marinha grande, vida marinha
  say:
    - O meu irmão andava embarcado na marinha mercante.
    - Fui estivador, descarregava navios nas docas.
    - Meu pai era marinheiro, passava meses fora.
  remarks:
    - Quem lida com navios tem muito que contar.
    - O trabalho dos navios tem horas muito suas.
  past:
    - Como era a vida de quem trabalhava nos navios?
    - De onde vinham e para onde iam esses navios?
    - O que custava mais nesse trabalho dos navios?
miner:
  words: mineiros, era mineiro, fui mineiro, na mina, nas minas, da mina, volfrâmio, minério, garimpo, garimpeiro
  unless: mina de água, minas gerais, minas e armadilhas
  say:
    - O meu pai trabalhou nas minas da Panasqueira.
    - No tempo do volfrâmio andava tudo a escavar.
    - Ele quebrava pedra numa pedreira.
  remarks:
    - A mina é trabalho duríssimo.
    - Trabalhar debaixo da terra pede coragem.
  past:
    - Como era o fim de um dia de trabalho na mina?
    - Como era o trabalho lá em baixo, na mina?
    - As famílias tinham medo, com os homens na mina?
builder:
  words: pedreiro, pedreiros, trolha, construção civil, nas obras, servente de pedreiro, mestre de obras, empreiteiro, andaime, andaimes, estucador, calceteiro
  say:
    - Andei nas obras desde os catorze anos.
    - O meu marido era pedreiro, fez metade das casas da terra.
    - Comecei de servente de pedreiro, carregando massa.
  remarks:
    - Quem constrói deixa obra à vista.
    - O trabalho das obras puxa pelo corpo.
  past:
    - Nas obras, qual era o serviço mais pesado?
    - Como se construía, antes de haver tantas máquinas?
    - Alguma dessas obras ainda se pode ver hoje?
  present:
    - Acha que hoje se constrói melhor do que dantes?
    - O que mudou mais no trabalho das obras?
carpenter:
  words: carpinteiro, carpinteiros, carpintaria, marceneiro, marceneiros, marcenaria, serração, serraria, tanoeiro, plaina
  say:
    - O meu avô era carpinteiro, fez os móveis lá de casa.
    - Trabalhei numa serração, sempre a cheirar a pinho.
    - Ele tinha uma marcenaria no fundo de casa.
  remarks:
    - Trabalhar a madeira pede mão e paciência.
    - Cada madeira tem o seu trabalhar.
  past:
    - Que peças de madeira davam mais trabalho a fazer?
    - Qual era a melhor madeira para trabalhar?
    - Ficou alguma dessas peças de madeira na família?
  present:
    - Gosta do cheiro da madeira acabada de serrar?
    - De que madeira gosta mais?
smith:
  words: ferreiro, ferreiros, forja, bigorna, ferrador, serralheiro, serralheiros, serralharia, soldador, latoeiro, torneiro, fundição
  unless: casa de ferreiro
  say:
    - O ferreiro batia na bigorna desde manhã cedo.
    - Fui serralheiro, fazia portões e grades.
    - Meu pai era torneiro, depois virou soldador.
  remarks:
    - Trabalhar o metal pede força e jeito.
    - Dar forma ao metal tem muito saber.
  past:
    - O que era mais difícil no trabalho do metal?
    - Como era o ambiente dentro dessa oficina?
    - Como se aprendia a trabalhar o metal?
shoemaker:
  words: sapateiro, sapateiros, meias solas, fábrica de calçado, fábrica de sapatos, tamanqueiro, engraxador, engraxate
  say:
    - O meu pai era sapateiro, tinha a oficina à porta de casa.
    - Os sapatos iam pôr meias solas e duravam mais uns anos.
    - Trabalhei numa fábrica de calçado.
  remarks:
    - Dantes um par de sapatos durava anos.
    - O calçado pede mãos que saibam do ofício.
  past:
    - Como se conhecia um sapato bem feito?
    - Que ferramentas se usavam para tratar dos sapatos?
    - Como se fazia durar um par de sapatos?
  present:
    - Ainda manda arranjar os sapatos?
    - Ainda vale a pena mandar arranjar sapatos?
baker:
  words: padeiro, padeira, padeiros, padaria, padarias, pasteleiro, confeiteiro, confeiteira
  say:
    - O meu marido era padeiro, trabalhava toda a noite.
    - A padeira deixava o pão à porta, num saco de pano.
    - Meu pai tinha uma padaria na esquina.
  remarks:
    - Numa padaria o dia começa de noite.
    - O pão de cada dia dá muito trabalho.
  past:
    - Que pão tinha mais saída na padaria?
    - Como era a madrugada de quem fazia o pão?
    - Como é que o pão chegava aos fregueses?
  present:
    - Qual é o pão de que mais gosta?
    - Qual é o segredo de um bom padeiro?
miller:
  words: moleiro, moleira, moleiros, moinho, moinhos, azenha, azenhas, maquia
  unless: moinho de café
  say:
    - Levávamos o milho ao moinho e trazíamos a farinha.
    - O meu avô era moleiro, andava sempre branco.
    - Tinha um moinho tocado pela água do rio.
  remarks:
    - Sem moinho não havia pão.
    - Do grão à farinha ia muito saber.
  past:
    - Como era o moinho por dentro?
    - Como se levava o grão até ao moinho?
    - Como se pagava ao moleiro?
grocer:
  words: mercearia, mercearias, merceeiro, fiado, a granel, quitanda, armazém de secos, minimercado
  say:
    - Na mercearia comprava-se fiado e pagava-se ao fim do mês.
    - Os meus pais tinham uma mercearia.
    - Na quitanda vendia tudo a granel.
  remarks:
    - Nas mercearias conhecia-se cada freguês.
    - Numa mercearia havia de tudo um pouco.
  past:
    - O que é que se encontrava nessa mercearia?
    - Como se pesavam e embrulhavam as compras?
    - Como funcionava o livro dos fiados?
  present:
    - O que tem uma mercearia que falta aos supermercados?
    - O que se encontra nessa mercearia?
shop_work:
  words: caixeiro, caixeira, balconista, empregada de loja, empregado de balcão, empregada de balcão, comerciante, comerciantes, comércio, lojista, vendedor, vendedora, tinha uma loja, numa loja
  say:
    - Fui caixeiro numa loja de tecidos.
    - O meu pai era comerciante, tinha uma loja na vila.
    - Trabalhei de vendedora no comércio muitos anos.
  remarks:
    - Estar numa loja pede jeito para as pessoas.
    - No comércio passam-se muitas horas de pé.
  past:
    - Como era um dia de muito movimento na loja?
    - Qual era o segredo para vender bem?
    - Em que dias havia mais freguesia?
  present:
    - Qual é o segredo para vender bem?
    - O que mudou mais no comércio?
tavern:
  words: taberna, tabernas, tasca, taberneiro, boteco, botequim, tascas, tasco
  say:
    - Tínhamos um café no largo, abria às seis da manhã.
    - Os homens juntavam-se na taberna ao fim do dia.
    - Trabalhei de garçom num botequim.
  remarks:
    - Numa taberna ouve-se de tudo.
    - A taberna era ponto de encontro de muita gente.
  past:
    - O que é que se petiscava na taberna?
    - Quem costumava parar na taberna?
    - De que se conversava na taberna?
market_seller:
  words: feirante, feirantes, vendia na feira, vender na feira, vendia na praça, vender na praça, vendia no mercado, vendedor ambulante, vendedeira, camelô, de porta em porta + vender, de porta em porta + vendia, pregão, pregões, leiteira, leiteiro, vendia + leite, vendia + porta em porta, vendia + feira, vendia + praça, vendíamos + leite, vendíamos + porta em porta, vendíamos + feira, vendíamos + praça
  unless: vaca leiteira, gado leiteiro
  say:
    - A minha mãe vendia na praça, hortaliça e ovos.
    - Fui feirante, corria as feiras todas da região.
    - Eu era camelô, vendia de tudo na rua.
  remarks:
    - Vender na rua pede madrugadas e boa voz.
    - Quem anda a vender conhece muita gente.
  past:
    - Como se atraíam os fregueses para a venda?
    - Como se levava a mercadoria para vender?
    - O que se fazia ao que ficava por vender?
butcher:
  words: talho, talhante, açougue, açougueiro, matadouro, magarefe, cortador de carnes
  say:
    - O meu sogro tinha um talho na vila.
    - Só se ia ao talho em dia de festa.
    - Trabalhei num açougue desde rapaz.
  remarks:
    - Cortar bem a carne tem o seu saber.
    - O ofício da carne pede mão firme.
  past:
    - Que carne saía mais, nesse tempo?
    - Como se conservava a carne no talho?
    - Em que dias havia mais gente no talho?
  present:
    - Como se escolhe uma boa peça de carne?
    - O que faz um bom talho?
cook:
  words: era cozinheira, fui cozinheira, era cozinheiro, fui cozinheiro, como cozinheira, como cozinheiro, ajudante de cozinha, trabalhei + restaurante, trabalhava + restaurante, tinha um restaurante, merendeira
  say:
    - Fui cozinheira numa cantina, fazia comida para duzentos.
    - Trabalhei num restaurante, comecei a lavar pratos.
    - Minha mãe era merendeira na escola.
  remarks:
    - Cozinhar para muita gente não é para todos.
    - Numa cozinha de trabalho nunca se para.
  past:
    - Qual era o prato que os fregueses mais gabavam?
    - Como era essa cozinha na hora de mais aperto?
    - Para quantas pessoas se cozinhava por dia?
hotel_work:
  words: trabalhei + hotel, trabalhava + hotel, hotelaria, camareira, rececionista, recepcionista, hóspedes
  unless: quarto de hóspedes
  say:
    - Trabalhei num hotel no Algarve, a fazer os quartos.
    - Os hóspedes vinham de todo o mundo.
    - Ela era camareira num hotel grande.
  remarks:
    - Receber bem dá muito trabalho.
    - Quem recebe hóspedes vê gente de todo o lado.
  past:
    - Que hóspedes apareciam mais?
    - Qual era a época de mais hóspedes?
    - Houve algum hóspede que ficasse na memória?
barber:
  words: barbeiro, barbeiros, barbearia, era cabeleireira, fui cabeleireira, era cabeleireiro, salão de beleza, manicure
  say:
    - O meu pai era barbeiro e ao sábado não parava.
    - Fui cabeleireira, tinha o salão em casa.
    - Na barbearia a gente ficava sabendo de tudo.
  remarks:
    - Quem corta cabelo ouve muitas histórias.
    - Tratar do cabelo dos outros pede mão leve.
  past:
    - Que cortes de cabelo se usavam nessa altura?
    - De que se conversava enquanto se cortava o cabelo?
    - Em que dias havia mais gente para cortar o cabelo?
  present:
    - Como gosta de ter o cabelo cortado?
    - De que se conversa enquanto se corta o cabelo?
mechanic:
  words: mecânico, mecânicos, oficina mecânica, oficina de automóveis, bate chapas, arranjar motores, consertar carro, funileiro
  say:
    - Fui mecânico, conhecia os motores pelo barulho.
    - O meu filho tem uma oficina de automóveis.
    - Comecei numa oficina mecânica, lavando peça.
  remarks:
    - Um bom mecânico conhece a máquina pelo ouvido.
    - Os motores têm os seus segredos.
  past:
    - Que avarias davam mais trabalho a um mecânico?
    - Como se fazia quando não havia peças?
    - Como se aprendia mecânica nesse tempo?
  present:
    - O que faz um bom mecânico?
    - Acha as máquinas de hoje mais difíceis de arranjar?
electrician_and_plumber:
  words: eletricista, eletricistas, canalizador, canalizadores, encanador, picheleiro, biscates, faz tudo + consertos
  say:
    - O meu marido era eletricista, andava sempre de escadote.
    - Fazia uns biscates de canalizador.
    - Meu irmão é encanador, conserta de tudo.
  remarks:
    - Quem sabe consertar faz sempre falta.
    - Fios e canos são para quem sabe.
  past:
    - Que consertos davam mais dores de cabeça?
    - Com quem se aprendia a fazer consertos?
    - Que ferramenta nunca podia faltar num conserto?
  present:
    - Tem jeito para consertos em casa?
    - É fácil hoje arranjar quem faça um conserto?
textiles:
  words: têxtil, têxteis, tecelagem, fiação, lanifícios, fábrica de tecidos, tecelão, tecelã, fábrica de malhas, tinturaria
  unless: fiação elétrica
  say:
    - Trabalhei nos lanifícios, na Covilhã.
    - Na tecelagem o barulho era tanto que falávamos por gestos.
    - Minha mãe era tecelã numa fábrica de tecidos.
  remarks:
    - Os têxteis deram trabalho a terras inteiras.
    - Cada metro de tecido leva muito trabalho.
  past:
    - Como era um dia de trabalho nos têxteis?
    - Que tecidos saíam dessa fábrica?
    - Como se aguentava o barulho dos teares?
canning:
  words: fábrica de conservas, fábrica + conserva, conserveira, conserveiras, nas conservas, enlatar
  say:
    - Trabalhei na fábrica de conservas, a cortar sardinha.
    - Quando tocava a sirene, as conserveiras largavam tudo.
    - A minha mãe andou nas conservas em Matosinhos.
  remarks:
    - Muitas mãos trabalharam nas conservas.
    - Nas conservas, era o peixe que marcava as horas.
  past:
    - Como era o trabalho na fábrica de conservas?
    - Como chamavam o pessoal das conservas, quando havia trabalho?
    - O que se fazia nos meses em que as conservas paravam?
cork:
  words: cortiça, corticeiro, corticeiros, corticeira, sobreiros, montado de sobro, rolhas, tirador
  say:
    - No verão ia tirar cortiça, com o machado.
    - Trabalhei numa corticeira a escolher rolhas.
    - O meu pai era resineiro, corria os pinhais todos.
  remarks:
    - A cortiça pede mão certa.
    - A cortiça leva anos a fazer-se.
  past:
    - Como se conhece uma boa cortiça?
    - O que custava mais no trabalho da cortiça?
    - Com quem se aprendia a trabalhar a cortiça?
  present:
    - Ainda há quem saiba tirar bem a cortiça?
shipyard:
  words: estaleiro, estaleiros, lisnave, setenave, construção naval, calafate, doca seca
  unless: no estaleiro com
  say:
    - Trabalhei na Lisnave, a reparar petroleiros.
    - O meu pai era calafate no estaleiro.
    - No estaleiro éramos milhares de homens.
  remarks:
    - Um navio é obra de muitas mãos.
    - O trabalho de estaleiro é pesado e de precisão.
  past:
    - Como era um dia de trabalho no estaleiro?
    - Que barcos passavam por esse estaleiro?
    - Como era o dia em que um barco ia à água?
potter:
  words: oleiro, oleiros, olaria, roda de oleiro, fábrica de cerâmica, fábrica de louça, trabalhar o barro
  say:
    - O meu avô era oleiro, fazia bilhas e alguidares.
    - Trabalhei numa fábrica de louça, a pintar pratos.
    - A família toda trabalhava na olaria.
  remarks:
    - É ofício de mãos e de fogo.
    - O barro pede jeito e paciência.
  past:
    - Que peças de barro davam mais trabalho a fazer?
    - Onde se ia buscar o barro?
    - Onde se vendia a louça de barro?
printing:
  words: tipografia, tipógrafo, tipógrafos, numa gráfica, na gráfica, encadernador, linotipo
  say:
    - Fui tipógrafo, compunha as páginas letra a letra.
    - A tipografia cheirava a tinta e a chumbo.
    - Meu primeiro serviço foi numa gráfica.
  remarks:
    - Imprimir era trabalho de muita minúcia.
    - Cada página passava por muitas mãos.
  past:
    - O que é que se imprimia na tipografia?
    - Como se preparava uma página para imprimir?
    - E quando escapava uma gralha, o que se fazia?
