# Subjects of conversation: trades and crafts. Model-written.
seamstress:
  words: costureira, costureiras, modista, modistas, alfaiate, alfaiates, alfaiataria, costurava para fora, costurar para fora, confeções, confecção
  say:
    - Fui costureira, fazia vestidos para a aldeia toda.
    - O meu pai era alfaiate e eu tirava os alinhavos.
    - Minha mãe costurava pra fora, era modista.
  remarks:
    - Roupa feita por medida assenta de outra maneira.
  past:
    - Que peças davam mais trabalho a costurar?
    - Em que altura do ano havia mais encomendas de roupa?
    - Como se aprendia a arte da costura?
  present:
    - Como se conhece uma peça bem costurada?
    - Ainda há quem mande fazer roupa por medida?
went_into_service:
  event: true
  words: fui servir, andei a servir, estive a servir, vim servir, fui criada de servir, fui empregada doméstica, trabalhei em casa de família, trabalhar em casa de família, trabalhei a dias, andei a dias
  unless: fui servir o exército, fui servir a pátria, fui servir o almoço, fui servir o jantar
  say:
    - Aos doze anos fui servir para casa de uns senhores.
    - Andei a dias muitos anos, em várias casas.
    - Eu fui trabalhar em casa de família, dormia no emprego.
  remarks:
    - Trabalhar em casa alheia não é fácil.
  past:
    - Como era o seu dia, a trabalhar nessa casa?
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
  past:
    - Como era o dia de quem trabalhava em casa alheia?
    - Como é que os patrões tratavam quem lhes cuidava da casa?
    - Qual era o serviço mais pesado numa casa?
  present:
    - Acha que se dá valor ao trabalho doméstico?
    - Qual é o serviço mais pesado numa casa?
fisherman:
  words: pescador, pescadores, traineira, traineiras, andar ao mar, andava ao mar, andei ao mar, ia para o mar, faina, redes de pesca, barco de pesca, xávega
  say:
    - O meu pai era pescador, saía para o mar de madrugada.
    - Andei ao mar quarenta anos numa traineira.
    - Lá era uma vila de pescadores, todo mundo vivia do peixe.
  remarks:
    - A vida da pesca pede coragem.
  past:
    - Como era um dia na vida de um pescador?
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
  past:
    - Como era a vida de quem andava na faina do bacalhau?
    - Como era o dia em que os bacalhoeiros voltavam?
    - Como se aguentavam as famílias, nos meses da campanha?
fishwife:
  words: peixeira, peixeiras, varina, varinas, peixeiro, vender peixe, vendia peixe, vendia sardinha, canastra, lota, peixaria
  say:
    - A minha mãe era peixeira, andava de canastra à cabeça.
    - Ia à lota de madrugada e depois vendia peixe pelas portas.
    - O peixeiro passava na rua gritando.
  remarks:
    - Vender peixe é trabalho de madrugar.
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
  past:
    - Como era a vida de quem trabalhava nos navios?
    - De onde vinham e para onde iam esses navios?
    - O que custava mais nesse trabalho dos navios?
miner:
  words: mineiros, era mineiro, fui mineiro, na mina, nas minas, da mina, volfrâmio, minério, garimpo, garimpeiro, pedreira, pedreiras
  unless: mina de água, minas gerais, minas e armadilhas
  say:
    - O meu pai trabalhou nas minas da Panasqueira.
    - No tempo do volfrâmio andava tudo a escavar.
    - Ele quebrava pedra numa pedreira.
  remarks:
    - Arrancar pedra à terra é trabalho duríssimo.
  past:
    - Como era o dia de quem trabalhava a arrancar pedra?
    - Que ferramentas se usavam para partir a rocha?
    - Para onde ia o que se tirava da rocha?
builder:
  words: pedreiro, pedreiros, trolha, construção civil, nas obras, servente de pedreiro, mestre de obras, empreiteiro, andaime, andaimes, estucador, calceteiro
  say:
    - Andei nas obras desde os catorze anos.
    - O meu marido era pedreiro, fez metade das casas da terra.
    - Comecei de servente de pedreiro, carregando massa.
  remarks:
    - Quem constrói deixa obra à vista.
  past:
    - Como era um dia de trabalho nas obras?
    - Como se construía, antes de haver tantas máquinas?
    - Alguma dessas obras ainda se pode ver hoje?
  present:
    - Como se conhece uma casa bem construída?
    - O que mudou mais no trabalho das obras?
carpenter:
  words: carpinteiro, carpinteiros, carpintaria, marceneiro, marceneiros, marcenaria, serração, serraria, tanoeiro, plaina
  say:
    - O meu avô era carpinteiro, fez os móveis lá de casa.
    - Trabalhei numa serração, sempre a cheirar a pinho.
    - Ele tinha uma marcenaria no fundo de casa.
  remarks:
    - Trabalhar a madeira pede mão e paciência.
  past:
    - Que peças de madeira saíam dessa oficina?
    - Qual era a melhor madeira para trabalhar?
    - Ficou alguma dessas peças de madeira na família?
  present:
    - Como se conhece um bom trabalho em madeira?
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
  past:
    - Que peças se faziam nesse trabalho do metal?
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
  past:
    - Como era o trabalho de quem vivia do calçado?
    - Que ferramentas se usavam para tratar dos sapatos?
    - Como se fazia durar um par de sapatos?
  present:
    - Como se conhece um sapato bem feito?
    - Ainda vale a pena mandar arranjar sapatos?
baker:
  words: padeiro, padeira, padeiros, padaria, padarias, pasteleiro, confeiteiro, confeiteira
  say:
    - O meu marido era padeiro, trabalhava toda a noite.
    - A padeira deixava o pão à porta, num saco de pano.
    - Meu pai tinha uma padaria na esquina.
  remarks:
    - Numa padaria o dia começa de noite.
  past:
    - O que saía de melhor do forno dessa padaria?
    - Como era a madrugada de quem fazia o pão?
    - Como é que o pão chegava aos fregueses?
  present:
    - O que é que essa padaria tem de melhor?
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
  past:
    - Como é que esse moinho trabalhava?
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
    - No comércio conhece-se muita gente.
  past:
    - O que é que se vendia mais nesse comércio?
    - Qual era o segredo para vender bem?
    - Em que dias havia mais freguesia?
  present:
    - Qual é o segredo para vender bem?
    - O que mudou mais no comércio?
tavern:
  words: taberna, tabernas, tasca, taberneiro, tinha um café, tínhamos um café, empregado de mesa, empregada de mesa, servir à mesa, garçom, garçonete, boteco, botequim
  say:
    - Tínhamos um café no largo, abria às seis da manhã.
    - Os homens juntavam-se na taberna ao fim do dia.
    - Trabalhei de garçom num botequim.
  remarks:
    - Numa casa dessas ouve-se de tudo.
  past:
    - Que freguesia costumava parar nessa casa?
    - O que é que os fregueses mais pediam?
    - De que se conversava àquelas mesas?
market_seller:
  words: feirante, feirantes, vendia na feira, vender na feira, vendia na praça, vender na praça, vendia no mercado, vendedor ambulante, vendedeira, camelô, de porta em porta + vender, de porta em porta + vendia, pregão, pregões, leiteira, leiteiro
  unless: vaca leiteira, gado leiteiro
  say:
    - A minha mãe vendia na praça, hortaliça e ovos.
    - Fui feirante, corria as feiras todas da região.
    - Eu era camelô, vendia de tudo na rua.
  remarks:
    - Vender na rua pede madrugadas e boa voz.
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
  past:
    - Qual era o prato mais gabado dessa cozinha?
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
  past:
    - Que gente aparecia por lá para ficar?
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
  past:
    - Que avarias apareciam mais nessa oficina?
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
  past:
    - Que consertos apareciam mais nesse ofício?
    - Como se aprendia esse ofício?
    - Que ferramenta nunca podia faltar?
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
  past:
    - Como era o trabalho no meio das máquinas dos tecidos?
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
  past:
    - Como era o trabalho na fábrica de conservas?
    - Como chamavam o pessoal das conservas, quando havia trabalho?
    - O que se fazia nos meses em que as conservas paravam?
cork:
  words: cortiça, corticeiro, corticeiros, corticeira, sobreiro, sobreiros, montado de sobro, resineiro, resineiros, resina + pinheiros
  say:
    - No verão ia tirar cortiça, com o machado.
    - Trabalhei numa corticeira a escolher rolhas.
    - O meu pai era resineiro, corria os pinhais todos.
  remarks:
    - Tirar proveito da árvore sem a ferir é arte.
  past:
    - Como se fazia esse trabalho sem estragar a árvore?
    - Para onde ia o que se tirava das árvores?
    - Como se aprendia a trabalhar com essas árvores?
shipyard:
  words: estaleiro, estaleiros, lisnave, setenave, construção naval, calafate, doca seca
  unless: no estaleiro com
  say:
    - Trabalhei na Lisnave, a reparar petroleiros.
    - O meu pai era calafate no estaleiro.
    - No estaleiro éramos milhares de homens.
  remarks:
    - Um navio é obra de muitas mãos.
  past:
    - Como era um dia de trabalho no estaleiro?
    - Que barcos passavam por esse estaleiro?
    - Como era o dia em que um barco ia à água?
potter:
  words: oleiro, oleiros, olaria, roda de oleiro, fábrica de cerâmica, fábrica de louça, trabalhar o barro, vidreiro, vidreiros
  say:
    - O meu avô era oleiro, fazia bilhas e alguidares.
    - Trabalhei numa fábrica de louça, a pintar pratos.
    - A família toda trabalhava na olaria.
  remarks:
    - É ofício de mãos e de fogo.
  past:
    - Que peças saíam desse forno?
    - Como se dava forma a cada peça?
    - Onde se iam vender essas peças?
printing:
  words: tipografia, tipógrafo, tipógrafos, numa gráfica, na gráfica, encadernador, linotipo
  say:
    - Fui tipógrafo, compunha as páginas letra a letra.
    - A tipografia cheirava a tinta e a chumbo.
    - Meu primeiro serviço foi numa gráfica.
  remarks:
    - Imprimir era trabalho de muita minúcia.
  past:
    - O que é que se imprimia nessa oficina?
    - Como se preparava uma página para imprimir?
    - E quando escapava uma gralha, o que se fazia?
