# Subjects of conversation: places in Portugal. Model-written.
lisbon:
  place: true
  words: Lisboa, Alfama, Mouraria, Rossio, Chiado
  unless: Nova Lisboa
  say:
    - Fui para Lisboa com dezoito anos.
    - O meu filho mora em Lisboa.
  remarks:
    - Lisboa, a cidade das sete colinas.
    - Em Lisboa, cada bairro tem o seu feitio.
  past:
    - Que lembrança guarda de Lisboa?
    - Como era Lisboa nesse tempo?
    - Que zona de Lisboa conheceu melhor?
  present:
    - O que lhe agrada mais em Lisboa?
    - Que zona de Lisboa conhece melhor?
porto:
  place: true
  words: no Porto, do Porto, ao Porto, para o Porto, pelo Porto
  unless: vinho do Porto, Clube do Porto, Porto Santo, Porto Alegre, Porto de Mós, Porto Seguro, Porto Velho
  say:
    - Nasci no Porto, perto da Ribeira.
    - A minha filha trabalha no Porto.
  remarks:
    - O Porto, com as suas pontes sobre o Douro.
    - O Porto é uma cidade de muito carácter.
  past:
    - Que lembrança guarda do Porto?
    - Como era o Porto nesse tempo?
    - Chegou a passar um São João no Porto?
  present:
    - De que gosta mais no Porto?
    - O que acha da gente do Porto?
coimbra:
  place: true
  words: Coimbra
  say:
    - Vivi uns anos em Coimbra.
    - A minha neta estuda em Coimbra.
  remarks:
    - Coimbra, a cidade dos estudantes.
    - Coimbra tem o Mondego aos pés.
  past:
    - O que lhe ficou na memória de Coimbra?
    - Chegou a ouvir uma serenata em Coimbra?
  present:
    - O que lhe agrada mais em Coimbra?
    - Gosta do fado de Coimbra?
braga:
  place: true
  words: Braga, Sameiro
  say:
    - Sou de uma aldeia ao pé de Braga.
    - Tenho um irmão em Braga.
  remarks:
    - Braga, com o Bom Jesus lá no alto.
    - Braga é cidade antiga e de muitas igrejas.
  past:
    - Que lembranças tem de Braga?
    - Chegou a subir o escadório do Bom Jesus, em Braga?
  present:
    - O que lhe agrada mais em Braga?
    - Conhece as festas de Braga?
guimaraes:
  place: true
  words: em Guimarães, de Guimarães, a Guimarães, para Guimarães
  say:
    - Trabalhei muitos anos em Guimarães.
    - A minha nora é de Guimarães.
  remarks:
    - Guimarães, o berço de Portugal.
    - Em Guimarães há muito brio na terra.
  past:
    - O que recorda melhor de Guimarães?
    - Chegou a entrar no castelo de Guimarães?
  present:
    - O que acha mais bonito em Guimarães?
    - Como é a gente de Guimarães?
aveiro:
  place: true
  words: Aveiro
  say:
    - Fomos a Aveiro ver a ria.
    - O meu neto vive em Aveiro.
  remarks:
    - Aveiro, terra da ria e dos ovos moles.
    - Em Aveiro, a água entra pela cidade.
  past:
    - Que imagem lhe ficou de Aveiro?
    - Chegou a andar de moliceiro em Aveiro?
  present:
    - O que lhe agrada mais em Aveiro?
    - Gosta dos ovos moles de Aveiro?
viseu:
  place: true
  words: Viseu
  say:
    - Nasci perto de Viseu.
    - Tenho família em Viseu.
  remarks:
    - Viseu, a terra da Feira de São Mateus.
    - Viseu fica no coração da Beira Alta.
  past:
    - Que lembranças tem de Viseu?
    - Chegou a ir à Feira de São Mateus, em Viseu?
  present:
    - De que gosta mais em Viseu?
    - O que se come de bom para os lados de Viseu?
guarda:
  place: true
  words: na Guarda, da Guarda, para a Guarda, à Guarda
  unless: Guarda Nacional, Guarda Fiscal, Guarda Republicana, anjo da Guarda
  say:
    - Sou do distrito da Guarda.
    - A minha irmã mora na Guarda.
  remarks:
    - A Guarda, a cidade mais alta de Portugal.
    - A Guarda é terra de granito e de ar fino.
  past:
    - O que recorda das terras da Guarda?
    - Como eram os invernos para os lados da Guarda?
  present:
    - O que lhe agrada nas terras da Guarda?
    - A Guarda é tão fria como dizem?
braganca:
  place: true
  words: Bragança
  say:
    - A minha aldeia fica perto de Bragança.
    - O meu filho foi dar aulas para Bragança.
  remarks:
    - Bragança, com o seu castelo e as muralhas.
    - Bragança fica lá no cimo, perto da raia.
  past:
    - Que lembrança guarda de Bragança?
    - Como se chegava a Bragança, nesse tempo?
  present:
    - O que lhe agrada nas terras de Bragança?
    - O que se come de bom em Bragança?
vila_real:
  place: true
  words: Vila Real
  unless: Vila Real de Santo António
  say:
    - Estudei em Vila Real.
    - Os meus primos são de Vila Real.
  remarks:
    - Vila Real, ao pé da serra do Marão.
    - Vila Real cresceu por cima do rio Corgo.
  past:
    - O que lhe ficou na memória de Vila Real?
    - Como era o caminho para Vila Real, nesse tempo?
  present:
    - De que gosta mais em Vila Real?
    - Conhece os covilhetes de Vila Real?
chaves:
  place: true
  words: em Chaves, de Chaves, a Chaves, para Chaves
  say:
    - Fiz a tropa em Chaves.
    - A família da minha mulher é de Chaves.
  remarks:
    - Chaves, terra de termas e de ponte romana.
    - Chaves tem o Tâmega e Espanha ali ao lado.
  past:
    - Que lembranças tem de Chaves?
    - Chegou a provar a água quente das termas de Chaves?
  present:
    - O que lhe agrada mais em Chaves?
    - Gosta dos pastéis de Chaves?
viana_do_castelo:
  place: true
  words: Viana do Castelo, em Viana, de Viana, a Viana, para Viana
  unless: Viana do Alentejo
  say:
    - Íamos às festas a Viana do Castelo.
    - A minha mãe era de Viana.
  remarks:
    - Viana, terra das festas da Senhora da Agonia.
    - Viana tem rio, mar e monte.
  past:
    - Que imagem lhe ficou de Viana?
    - Chegou a subir a Santa Luzia, em Viana?
  present:
    - O que acha mais bonito em Viana?
    - Gosta dos trajes de Viana?
barcelos:
  place: true
  words: Barcelos
  say:
    - À quinta-feira íamos a Barcelos.
    - Sou de uma freguesia de Barcelos.
  remarks:
    - Barcelos, a terra do galo e da louça de barro.
    - Barcelos tem uma feira de muita fama.
  past:
    - O que recorda de Barcelos?
    - Chegou a ir à feira de Barcelos?
  present:
    - O que lhe agrada em Barcelos?
    - Como lhe contaram a lenda do galo de Barcelos?
gaia:
  place: true
  words: Gaia
  say:
    - Morei trinta anos em Gaia.
    - A minha filha comprou casa em Gaia.
  remarks:
    - Gaia, onde ficam as caves do vinho do Porto.
    - Gaia tem o rio e o mar à porta.
  past:
    - Como era Gaia nesse tempo?
    - Que zona de Gaia conheceu melhor?
  present:
    - De que gosta mais em Gaia?
    - Conhece as praias de Gaia?
matosinhos:
  place: true
  words: Matosinhos, Leixões
  say:
    - O meu pai trabalhava em Matosinhos.
    - Tenho uma sobrinha em Matosinhos.
  remarks:
    - Matosinhos, terra de peixe e de conservas.
    - Matosinhos sempre viveu virada para o mar.
  past:
    - Que lembrança guarda de Matosinhos?
    - Chegou a ir às festas do Senhor de Matosinhos?
  present:
    - De que gosta mais em Matosinhos?
    - Acha que Matosinhos mudou muito?
povoa_de_varzim:
  place: true
  words: Póvoa de Varzim, Póvoa do Varzim
  say:
    - Íamos a banhos para a Póvoa de Varzim.
    - O meu genro é da Póvoa de Varzim.
  remarks:
    - A Póvoa, terra de pescadores e de banhistas.
    - Na Póvoa, o mar está sempre por perto.
  past:
    - O que lhe ficou na memória da Póvoa?
    - Como era a Póvoa no verão?
  present:
    - De que gosta mais na Póvoa?
    - Conhece as festas de São Pedro, na Póvoa?
lamego:
  place: true
  words: Lamego
  say:
    - Em setembro íamos a Lamego.
    - Sou dos lados de Lamego.
  remarks:
    - Lamego, com o escadório da Senhora dos Remédios.
    - Lamego é cidade antiga, às portas do Douro.
  past:
    - Que lembranças tem de Lamego?
    - Chegou a ir às festas de Lamego?
  present:
    - O que acha mais bonito em Lamego?
    - Gosta da bola de Lamego?
covilha:
  place: true
  words: Covilhã
  say:
    - Trabalhei nos lanifícios, na Covilhã.
    - O meu neto estuda na Covilhã.
  remarks:
    - A Covilhã, terra da lã, na encosta da serra.
    - A Covilhã cresceu à volta dos teares.
  past:
    - Como era a Covilhã nesse tempo?
    - O que recorda melhor da Covilhã?
  present:
    - O que lhe agrada mais na Covilhã?
    - Como é o inverno na Covilhã?
castelo_branco:
  place: true
  words: em Castelo Branco, de Castelo Branco, a Castelo Branco, para Castelo Branco
  say:
    - Nasci no distrito de Castelo Branco.
    - A minha irmã vive em Castelo Branco.
  remarks:
    - Castelo Branco, terra das colchas bordadas a seda.
    - Castelo Branco fica no coração da Beira Baixa.
  past:
    - Que lembrança guarda de Castelo Branco?
    - Como se vivia para os lados de Castelo Branco?
  present:
    - O que lhe agrada em Castelo Branco?
    - Conhece o jardim das estátuas, em Castelo Branco?
leiria:
  place: true
  words: Leiria
  say:
    - Morávamos perto de Leiria.
    - O meu filho tem uma loja em Leiria.
  remarks:
    - Leiria, com o castelo por cima do rio Lis.
    - Leiria fica entre o pinhal e a serra.
  past:
    - O que recorda de Leiria?
    - Chegou a andar pelo pinhal de Leiria?
  present:
    - De que gosta mais na zona de Leiria?
    - Conhece o castelo de Leiria?
figueira_da_foz:
  place: true
  words: Figueira da Foz, Buarcos
  say:
    - Passávamos o verão na Figueira da Foz.
    - Tenho uma prima na Figueira da Foz.
  remarks:
    - A Figueira, onde o Mondego chega ao mar.
    - A Figueira tem um areal enorme.
  past:
    - Como era a Figueira nesse tempo?
    - Que lembrança tem da praia da Figueira?
  present:
    - O que lhe agrada mais na Figueira?
    - Prefere a Figueira no verão ou no inverno?
nazare:
  place: true
  words: na Nazaré, à Nazaré, para a Nazaré, praia da Nazaré, sou da Nazaré
  say:
    - Fomos numa excursão à Nazaré.
    - Sou da Nazaré, filha de pescadores.
  remarks:
    - A Nazaré, terra das sete saias.
    - Na Nazaré, tudo gira à volta do mar.
  past:
    - Que imagem lhe ficou da Nazaré?
    - Chegou a subir ao Sítio, na Nazaré?
  present:
    - De que gosta mais na Nazaré?
    - O que acha das ondas grandes da Nazaré?
peniche:
  place: true
  words: Peniche, Berlengas
  say:
    - O meu tio era pescador em Peniche.
    - A minha filha tem casa em Peniche.
  remarks:
    - Peniche, com as Berlengas mesmo em frente.
    - Peniche tem mar quase a toda a volta.
  past:
    - O que lhe ficou na memória de Peniche?
    - Como era a vida em Peniche, nesse tempo?
  present:
    - O que acha mais bonito em Peniche?
    - Conhece as rendas de bilros de Peniche?
caldas_da_rainha:
  place: true
  words: Caldas da Rainha
  say:
    - Vivi nas Caldas da Rainha em solteira.
    - O meu irmão mora nas Caldas da Rainha.
  remarks:
    - As Caldas, terra de termas e de louça.
    - As Caldas nasceram à volta de um hospital termal.
  past:
    - Que lembranças tem das Caldas?
    - Chegou a ir à praça da fruta, nas Caldas?
  present:
    - O que lhe agrada nas Caldas?
    - Gosta das cavacas das Caldas?
santarem:
  place: true
  words: Santarém
  say:
    - Fiz a recruta em Santarém.
    - A minha família é de Santarém.
  remarks:
    - Santarém, com as Portas do Sol sobre o Tejo.
    - Santarém olha de cima para a lezíria.
  past:
    - O que recorda de Santarém?
    - Chegou a ir à feira de Santarém?
  present:
    - De que gosta mais em Santarém?
    - Como é a gente de Santarém?
tomar:
  place: true
  words: em Tomar, de Tomar, a Tomar, para Tomar
  say:
    - Casei-me em Tomar.
    - Os meus compadres são de Tomar.
  remarks:
    - Tomar, a terra da Festa dos Tabuleiros.
    - Tomar tem o Nabão e a memória dos Templários.
  past:
    - Que lembrança guarda de Tomar?
    - Chegou a ver os tabuleiros, em Tomar?
  present:
    - O que acha mais bonito em Tomar?
    - Conhece o Convento de Cristo, em Tomar?
sintra:
  place: true
  words: Sintra
  say:
    - Ao domingo íamos passear a Sintra.
    - A minha neta mora em Sintra.
  remarks:
    - Sintra, com a serra e os palácios.
    - Sintra tem um clima muito seu.
  past:
    - O que lhe ficou na memória de Sintra?
    - Chegou a subir ao Palácio da Pena, em Sintra?
  present:
    - De que gosta mais em Sintra?
    - Em Sintra, prefere as queijadas ou os travesseiros?
cascais:
  place: true
  words: Cascais, Estoril
  say:
    - Servi numa casa em Cascais.
    - O meu filho trabalha no Estoril.
  remarks:
    - A linha de Cascais, sempre à beira da água.
    - Cascais começou por ser vila de pescadores.
  past:
    - Como era a zona de Cascais nesse tempo?
    - Chegou a andar no comboio de Cascais?
  present:
    - O que lhe agrada na zona de Cascais?
    - Acha que Cascais mudou muito?
almada:
  place: true
  words: Almada, Cacilhas, Caparica
  say:
    - Fomos morar para Almada.
    - A minha filha vive na Costa da Caparica.
  remarks:
    - Almada, com o Cristo Rei virado para Lisboa.
    - Almada vive com o Tejo à porta.
  past:
    - Como era a zona de Almada nesse tempo?
    - Chegou a apanhar o barco em Cacilhas?
  present:
    - De que gosta mais na zona de Almada?
    - Gosta da vista de Almada para o Tejo?
setubal:
  place: true
  words: Setúbal, Arrábida, Sado
  unless: Senhora da Arrábida
  say:
    - Trabalhei nas conservas em Setúbal.
    - Tenho um sobrinho em Setúbal.
  remarks:
    - Setúbal, entre o Sado e a Arrábida.
    - Setúbal é terra de bom peixe.
  past:
    - Que lembranças tem de Setúbal?
    - Como era Setúbal nesse tempo?
  present:
    - De que gosta mais em Setúbal?
    - Gosta do choco frito de Setúbal?
evora:
  place: true
  words: Évora
  say:
    - Nasci num monte perto de Évora.
    - A minha neta estuda em Évora.
  remarks:
    - Évora, com o seu templo romano.
    - Évora guarda muitos séculos dentro das muralhas.
  past:
    - O que recorda melhor de Évora?
    - Chegou a entrar na Capela dos Ossos, em Évora?
  present:
    - O que acha mais bonito em Évora?
    - O que se come de bom em Évora?
beja:
  place: true
  words: Beja
  say:
    - Sou de uma aldeia ao pé de Beja.
    - O meu irmão ficou em Beja.
  remarks:
    - Beja, no meio da planície alentejana.
    - A torre de Beja vê-se de muito longe.
  past:
    - Que lembrança guarda das terras de Beja?
    - Como eram os verões para os lados de Beja?
  present:
    - O que lhe agrada nas terras de Beja?
    - Gosta de ouvir o cante dos lados de Beja?
portalegre:
  place: true
  words: Portalegre
  say:
    - Andei na escola em Portalegre.
    - A minha cunhada é de Portalegre.
  remarks:
    - Portalegre, ao pé da serra de São Mamede.
    - Portalegre é um Alentejo com serra.
  past:
    - O que recorda de Portalegre?
    - Como se vivia para os lados de Portalegre?
  present:
    - O que lhe agrada mais em Portalegre?
    - Que doces há de bom em Portalegre?
elvas:
  place: true
  words: Elvas
  say:
    - Fiz a tropa em Elvas.
    - A minha mãe era de Elvas.
  remarks:
    - Elvas, com o aqueduto e Badajoz à vista.
    - Elvas é cidade de muralhas e de fronteira.
  past:
    - Que lembranças tem de Elvas?
    - De Elvas, ia-se muito a Espanha?
  present:
    - O que lhe agrada em Elvas?
    - Gosta da sericaia com ameixa de Elvas?
faro:
  place: true
  words: em Faro, de Faro, a Faro, para Faro
  say:
    - Vivi dez anos em Faro.
    - O meu filho trabalha em Faro.
  remarks:
    - Faro, à beira da Ria Formosa.
    - Faro tem uma cidade velha dentro de muralhas.
  past:
    - Como era Faro nesse tempo?
    - O que lhe ficou na memória de Faro?
  present:
    - De que gosta mais em Faro?
    - Gosta do clima de Faro?
algarve:
  place: true
  words: Algarve, Portimão, Albufeira, Tavira, Olhão, Loulé, Sagres
  say:
    - Íamos todos os anos ao Algarve.
    - A minha filha vive em Portimão.
  remarks:
    - O Algarve, terra de amendoeiras e de mar.
    - O Algarve tem praia, barrocal e serra.
  past:
    - Que lembrança guarda do Algarve?
    - Como era o Algarve nesse tempo?
    - O que se comia de bom no Algarve?
  present:
    - De que gosta mais no Algarve?
    - Acha que o Algarve mudou muito?
alentejo:
  place: true
  words: Alentejo, alentejano, alentejana, alentejanos
  say:
    - Nasci e cresci no Alentejo.
    - O meu genro é alentejano.
  remarks:
    - O Alentejo, com planície a perder de vista.
    - O Alentejo tem um sossego muito seu.
  past:
    - Que imagem guarda do Alentejo?
    - Como se vivia no Alentejo, nesse tempo?
    - Que sabores lhe lembram o Alentejo?
  present:
    - O que lhe agrada mais no Alentejo?
    - Qual é, para si, o melhor prato do Alentejo?
minho:
  place: true
  words: Minho, minhoto, minhota, Gerês
  say:
    - Sou do Minho, de uma aldeia pequenina.
    - Fomos passear ao Gerês.
  remarks:
    - O Minho, todo verde e cheio de romarias.
    - No Minho não falta água nem festa.
  past:
    - Que lembranças tem do Minho?
    - Como eram as festas no Minho?
  present:
    - O que acha mais bonito no Minho?
    - Qual é, para si, o melhor prato do Minho?
tras_os_montes:
  place: true
  words: Trás-os-Montes, transmontano, transmontana, Mirandela, Miranda do Douro, Montalegre
  say:
    - Vim de Trás-os-Montes ainda rapaz.
    - A minha mulher é transmontana.
  remarks:
    - Trás-os-Montes, terra de bom fumeiro.
    - Trás-os-Montes tem fama de receber bem.
  past:
    - O que recorda melhor de Trás-os-Montes?
    - Como se vivia em Trás-os-Montes, nesse tempo?
  present:
    - Como descreve a gente de Trás-os-Montes?
    - Que sabores lhe lembram Trás-os-Montes?
douro:
  place: true
  words: Douro, na Régua, da Régua
  unless: Miranda do Douro
  say:
    - A minha terra fica no Douro.
    - Fizemos um passeio de barco no Douro.
  remarks:
    - O Douro, com as vinhas em socalcos.
    - A paisagem do Douro foi feita à força de braços.
  past:
    - Que imagem lhe ficou do Douro?
    - Chegou a ver o Douro no tempo das vindimas?
  present:
    - O que acha mais bonito no Douro?
    - Em que altura do ano gosta mais do Douro?
ribatejo:
  place: true
  words: Ribatejo, ribatejano, ribatejana, Golegã, Vila Franca de Xira
  say:
    - Fui criado no Ribatejo.
    - Íamos sempre à Golegã em novembro.
  remarks:
    - O Ribatejo, terra de campinos e de cavalos.
    - O Ribatejo vive ao ritmo do Tejo.
  past:
    - Que lembrança guarda do Ribatejo?
    - Como eram as festas no Ribatejo?
  present:
    - O que lhe agrada no Ribatejo?
    - O que se come de bom no Ribatejo?
beiras:
  place: true
  words: Beira Alta, Beira Baixa, Beiras, Fundão
  say:
    - Os meus pais eram da Beira Baixa.
    - Tenho uma casinha na Beira Alta.
  remarks:
    - As Beiras, com as suas aldeias de pedra.
    - As Beiras são terra de serras e de gente rija.
  past:
    - O que recorda das terras da Beira?
    - Como se vivia na Beira, nesse tempo?
  present:
    - De que gosta mais nas terras da Beira?
    - Que sabores lhe lembram a Beira?
serra_da_estrela:
  place: true
  words: Serra da Estrela, serra da Estrela, Seia, Manteigas
  say:
    - Fomos à Serra da Estrela ver a neve.
    - Nasci ao pé da serra da Estrela.
  remarks:
    - A Serra da Estrela, terra de pastores e de queijo.
    - A Estrela é a serra mais alta do continente.
  past:
    - Que lembrança guarda da Serra da Estrela?
    - Chegou a ver a Serra da Estrela com neve?
  present:
    - O que acha mais bonito na Serra da Estrela?
    - Gosta do queijo da Serra da Estrela?
madeira:
  place: true
  words: na Madeira, da Madeira, à Madeira, para a Madeira, Funchal, madeirense
  unless: São João da Madeira
  say:
    - Fomos à Madeira nas bodas de prata.
    - Nasci na Madeira, perto do Funchal.
  remarks:
    - A Madeira, com as suas levadas e os seus jardins.
    - Na Madeira, a montanha desce até ao mar.
  past:
    - Que imagem guarda da Madeira?
    - Como se viajava para a Madeira, nesse tempo?
  present:
    - O que acha mais bonito na Madeira?
    - Que sabores lhe lembram a Madeira?
azores:
  place: true
  words: Açores, açoriano, açoriana, Ponta Delgada, ilha de São Miguel, ilha Terceira, Angra do Heroísmo, Faial, ilha do Pico
  say:
    - Sou dos Açores, da ilha Terceira.
    - O meu neto foi trabalhar para os Açores.
  remarks:
    - Os Açores, nove ilhas no meio do Atlântico.
    - Nos Açores, cada ilha é diferente das outras.
  past:
    - Que lembrança guarda dos Açores?
    - Como se vivia nos Açores, nesse tempo?
  present:
    - O que acha mais bonito nos Açores?
    - Conhece as festas do Espírito Santo, nos Açores?
