# Subjects of conversation: food and drink. Model-written.
cooking:
  words: cozinhar, cozinhava, cozinhei, cozinhados, fazer o comer, fazia o comer, fazia a comida, fazer comida, cozinhar + gosto, cozinha + jeito, meu prato, prato preferido, petisco, petiscos
  say:
    - Sempre gostei de cozinhar para a família toda.
    - A minha mãe cozinhava em panelas de ferro.
    - Era eu que fazia a comida lá em casa.
  remarks:
    - Cada casa tem o seu tempero.
    - Cozinhar tem muito de mão e de paciência.
  past:
    - Qual era o prato mais gabado da sua cozinha?
    - Que temperos não podiam faltar na cozinha?
    - Com quem se aprendia a cozinhar?
    - O que se cozinhava nos dias de festa?
  present:
    - Que cheiro de cozinha lhe traz melhores lembranças?
    - Que prato lhe apetecia ver hoje ao lume?
recipes:
  words: receita da minha, receitas, receita + bolo, receita de família, receita antiga, receita + segredo
  unless: receitas do médico, receitas médicas
  say:
    - Essa receita da minha avó nunca foi escrita.
    - Tinha um caderno cheio de receitas.
    - A receita do bolo tem um segredo.
  remarks:
    - As boas receitas passam de mão em mão.
    - A mesma receita muda de mão para mão.
  past:
    - Qual era a receita mais pedida, na família?
    - As receitas estavam escritas, ou fazia-se tudo a olho?
    - Quem ficou com as receitas da família?
  present:
    - Qual é o segredo para a receita sair bem?
    - A quem gostava de passar as suas receitas?
soup:
  words: sopa, sopas, sopinha, caldo verde, canja, caldinho, caldo
  unless: sopa de letras, sopas de letras
  say:
    - Eu sem a minha sopa não passo.
    - A minha mãe fazia um caldo verde que era uma maravilha.
    - À noite era sempre sopa de feijão.
  remarks:
    - A sopa faz parte da mesa portuguesa.
    - Não há duas casas com a mesma sopa.
  past:
    - Qual é a sopa de que mais gosta?
    - Quem fazia a melhor sopa que já comeu?
    - A sopa sabia diferente, feita em panela de ferro?
  present:
    - Qual é a sopa de que mais gosta?
    - Gosta da sopa passada ou com tudo inteiro?
bread:
  words: pão, pães, broa, broas, papo seco, carcaça, pãozinho, forno a lenha, forno de lenha, cozer o pão, amassar + pão, amassava + pão, masseira, regueifa, côdea
  unless: pão de ló, ganha pão, ganhar o pão, pão que o diabo, pão de açúcar, pão por deus
  say:
    - Cozia-se o pão uma vez por semana.
    - Gosto de um bocado de broa com a sopa.
    - O pão de agora não sabe ao mesmo.
  remarks:
    - O cheiro do pão quente não se esquece.
    - Cada terra tem o seu pão.
  past:
    - Como se conhecia um pão bem feito?
    - Com que se acompanhava o pão?
  present:
    - Com que lhe sabe melhor o pão?
    - Como era o pão da sua terra?
cod:
  words: bacalhau, pataniscas, bacalhoada
  unless: pesca do bacalhau, fígado de bacalhau
  say:
    - O que eu gosto mesmo é de bacalhau com batatas.
    - Hoje o almoço foi bacalhau à Brás.
    - A minha mulher fazia um bacalhau no forno muito bom.
  remarks:
    - Dizem que há mil maneiras de fazer bacalhau.
    - O bacalhau tem lugar certo na mesa portuguesa.
  past:
    - Como gosta mais do bacalhau?
    - Em que dias se comia bacalhau em sua casa?
    - Quem fazia o melhor bacalhau que já comeu?
  present:
    - Quem lhe fez o melhor bacalhau que já comeu?
    - Prefere a posta alta ou o bacalhau desfiado?
sardines:
  words: sardinha, sardinhas, sardinhada, petinga
  say:
    - Uma sardinha dava para três.
    - Gosto de sardinhas assadas com pimentos.
    - No verão fazíamos uma sardinhada no quintal.
  remarks:
    - A sardinha já matou a fome a muita gente.
    - A sardinha é pequena, mas tem muito sabor.
  past:
    - Como se escolhia uma boa sardinha?
    - Como é que a sardinha chegava à sua terra?
    - Quem é que assava as sardinhas?
  present:
    - Como se conhece uma boa sardinha?
    - Que lembranças lhe traz o cheiro a sardinha assada?
fish_dishes:
  words: peixe, peixinho, pescada, carapau, carapaus, caldeirada, polvo, marisco, lulas, enguias, choco, chocos, sável, lampreia, chicharro, amêijoas, berbigão
  unless: vendia o peixe, vender o peixe
  say:
    - Gosto mais de peixe do que de carne.
    - Hoje comemos pescada cozida.
    - O meu pai fazia uma caldeirada de se lamber os dedos.
  remarks:
    - No peixe, a frescura conta muito.
    - Portugal é terra de bom peixe.
  past:
    - "Como gosta mais do peixe: grelhado, cozido ou frito?"
    - Onde se arranjava peixe fresco?
    - Que peixe aparecia mais vezes à mesa?
  present:
    - Qual é o prato de peixe que lhe sabe melhor?
    - Prefere o peixe grelhado, cozido ou frito?
cozido:
  words: cozido à portuguesa, um cozido, o cozido, do cozido, bom cozido
  say:
    - Ao domingo era sempre cozido à portuguesa.
    - O que me apetecia era um bom cozido.
    - O cozido da minha mãe levava de tudo.
  remarks:
    - Cada terra faz o cozido à sua maneira.
    - Um cozido pede tempo e uma panela grande.
  past:
    - O que não podia faltar no cozido?
    - Quem se juntava à mesa em dia de cozido?
    - O que se fazia com o caldo do cozido?
  present:
    - O que não pode faltar num bom cozido?
    - No cozido, prefere as carnes ou as couves?
meat_dishes:
  words: cabrito assado, borrego assado, leitão, rojões, chanfana, cabidela, carne assada, frango assado, churrasco, ensopado, bife, bifes, sarrabulho, cabrito, borrego, frango, febras, iscas, bifanas, carne de porco
  say:
    - Nos dias de festa havia cabrito assado no forno.
    - Gosto muito de uns rojões à moda do Minho.
    - Domingo a gente fazia churrasco.
  remarks:
    - Na carne, o tempero faz muita diferença.
    - Cada terra tem o seu prato de carne.
  past:
    - Quem tinha mais mão para a carne, na sua família?
    - Com que se acompanhava esse prato de carne?
    - Em que dias havia carne à mesa, antigamente?
  present:
    - "Como gosta mais da carne: assada, estufada ou grelhada?"
    - Qual é o melhor tempero para a carne?
rice_and_beans:
  words: feijoada, arroz de feijão, arroz com feijão, arroz e feijão, tripas à moda, dobrada + feijão, feijão, feijões
  unless: a feijões
  say:
    - Uma feijoada à transmontana, isso é que é comida.
    - Lá em casa comia-se muita açorda.
    - Era arroz com feijão todo dia.
  remarks:
    - É comida de tacho, da que aconchega.
    - O feijão já sustentou muita gente.
  past:
    - Qual era o segredo para o feijão ficar apurado?
    - Quem fazia o melhor feijão, na sua família?
  present:
    - O que não pode faltar num bom prato de feijão?
    - Quem fazia o melhor feijão, na sua família?
sausages:
  words: chouriço, chouriços, chouriça, chouriças, enchidos, alheira, alheiras, morcela, morcelas, farinheira, salpicão, presunto, linguiça
  say:
    - Tínhamos sempre chouriços pendurados no fumeiro.
    - Gosto de uma alheira com grelos.
    - O presunto tinha de durar o ano todo.
  remarks:
    - Cada terra tem o seu fumeiro.
    - Um bom enchido leva tempo e tempero.
  past:
    - Qual era o enchido mais apreciado, lá em casa?
    - Que enchidos se faziam na sua terra?
    - Quem tratava do fumeiro?
  present:
    - Qual é o enchido de que mais gosta?
    - Que enchidos se faziam na sua terra?
cheese:
  words: queijo, queijos, queijinho, queijinhos, requeijão
  say:
    - A minha mãe fazia queijo de ovelha.
    - Gosto de um bocadinho de queijo com marmelada.
    - O queijo da serra é o melhor de todos.
  remarks:
    - Um bom queijo leva o seu tempo.
    - Cada região tem o seu queijo.
  past:
    - Como se conhecia um bom queijo?
    - Como se fazia o queijo, antigamente?
    - Com que se comia o queijo?
  present:
    - Gosta do queijo fresco ou bem curado?
    - Com que lhe sabe melhor o queijo?
cakes:
  words: bolo, bolos, bolinho, pão de ló, biscoitos, tarte, queques
  say:
    - Ao domingo fazia sempre um bolo de laranja.
    - A minha filha trouxe-me um bolo.
    - O pão de ló da minha tia levava doze ovos.
  remarks:
    - Um bolo no forno perfuma a casa toda.
    - Um bolo pede companhia à mesa.
  past:
    - Qual é o bolo de que mais gosta?
    - Quem tinha mais jeito para bolos, na família?
    - Em que ocasiões havia bolos em casa?
  present:
    - Qual é o bolo de que mais gosta?
    - Qual é o segredo para um bolo ficar fofo?
traditional_sweets:
  words: arroz doce, aletria, leite creme, filhoses, rabanadas, azevias, pastel de nata, pastéis de nata, ovos moles, pudim, doces, sobremesa, chocolate, as filhós, umas filhós, fazia filhós, fazer filhós, sonhos de abóbora, farófias, coscorões, rebuçados, guloso, gulosa
  say:
    - Não havia festa sem arroz-doce.
    - Sou muito gulosa, adoro doces.
    - A minha avó fritava as filhós à lareira.
  remarks:
    - Há doces que sabem logo a festa.
    - Cada terra tem a sua doçaria.
  past:
    - Quem tinha mais mão para os doces, na família?
    - Que doces não podiam faltar numa festa?
    - Quem é que rapava o tacho dos doces?
  present:
    - Qual é o doce a que não resiste?
    - Qual é o doce típico da sua terra?
jam:
  words: marmelada, compota, compotas, geleia, doce de tomate, doce de abóbora, goiabada
  say:
    - No outono fazíamos marmelada para o ano inteiro.
    - Gosto de doce de abóbora no pão.
    - A compota ficava horas ao lume.
  remarks:
    - Com fruta e açúcar, o doce dura o ano inteiro.
    - O doce de fruta pede tempo e paciência.
  past:
    - Que fruta dava o melhor doce?
    - Onde se guardava o doce depois de feito?
    - Quem mexia o tacho do doce?
  present:
    - Com que gosta de comer esse doce?
    - Como se sabe que o doce está no ponto?
fruit:
  words: fruta, frutas, laranjas, maçãs, peras, figos, cerejas, pêssegos, morangos, melão, melancia, ameixas, tangerinas
  say:
    - A fruta de agora não sabe a nada.
    - Comíamos os figos mesmo em cima da figueira.
    - Gosto muito de cerejas.
  remarks:
    - A fruta no seu tempo tem outro sabor.
    - Cada época do ano traz a sua fruta.
  past:
    - Que fruta lhe sabia melhor, acabada de apanhar?
    - Que árvores de fruto havia perto de sua casa?
    - Como se guardava a fruta para o inverno?
  present:
    - Como escolhe uma boa peça de fruta?
    - Que fruta se dava bem na sua terra?
chestnuts:
  words: castanhas, magusto, magustos, são martinho, jeropiga, água pé
  say:
    - Pelo São Martinho fazíamos um magusto.
    - Gosto de castanhas assadas, bem quentinhas.
    - Íamos apanhar castanhas ao souto.
  remarks:
    - As castanhas sabem logo a outono.
    - O cheiro das castanhas conhece-se ao longe.
  past:
    - Com quem costumava comer as castanhas?
    - O que se bebia com as castanhas?
    - Onde se iam buscar as castanhas?
  present:
    - Prefere as castanhas assadas ou cozidas?
    - Como se fazia o magusto na sua terra?
coffee:
  words: cafezinho, tomar café, beber café, um café, meu café, café com leite, café de cevada, uma bica, galão, gosto de café, o café + trazem, o café + bebo, o café + tomo
  say:
    - Depois do almoço não dispenso o meu café.
    - O café de cevada fazia-se numa cafeteira ao lume.
    - Vinha todo mundo tomar um cafezinho.
  remarks:
    - Um café puxa sempre conversa.
    - No café, cada um tem o seu gosto.
  past:
    - Com quem gostava de tomar café?
    - Como se fazia o café em sua casa?
    - O que se comia com o café?
  present:
    - Com quem lhe sabe melhor tomar um café?
    - Qual é o café do dia que lhe sabe melhor?
tea:
  words: chá, chás, chazinho, cidreira, camomila, lúcia lima
  say:
    - À noite bebo sempre um chazinho.
    - A minha mãe secava cidreira para o chá.
    - Gosto de chá com umas torradas.
  remarks:
    - Um chá quente aconchega.
    - Há um chá para cada ocasião.
  past:
    - Que chás se faziam em sua casa?
    - Onde se apanhavam as ervas para o chá?
    - Com que se acompanhava o chá?
  present:
    - Com quem ganhou o gosto pelo chá?
    - A que horas lhe sabe melhor um chá?
wine:
  words: vinho, vinhos, copo de tinto, vinho do porto, vinho verde, pinga + pipa, um copito, tintol, aguardente, bagaço
  say:
    - Um copinho de vinho à refeição sabe-me bem.
    - O meu pai fazia o vinho para a casa.
    - O vinho da minha terra é muito encorpado.
  remarks:
    - Cada terra tem o seu vinho.
    - Há muito que saber sobre vinho.
  past:
    - Como era o vinho da sua terra?
    - O vinho fazia-se em casa ou comprava-se?
    - Em que ocasiões se abria o melhor vinho?
  present:
    - Gosta mais de vinho tinto ou de branco?
    - Como é o vinho da sua terra?
cannot_cook:
  event: true
  words: não sei cozinhar, nunca soube cozinhar, não sabia cozinhar, nunca aprendi a cozinhar, não gosto de cozinhar, nunca gostei de cozinhar, nem um ovo + estrelar
  say:
    - Eu não sei cozinhar, nunca foi comigo.
    - Quando casei não sabia cozinhar.
    - Nem um ovo sei estrelar.
  remarks:
    - Nem toda a gente nasce para os tachos.
    - Cada um tem jeito para as suas coisas.
  past:
    - E como se resolviam as refeições lá em casa?
    - Houve algum desastre na cozinha que hoje dê para rir?
  present:
    - Quem fazia a comida de que mais gostava?
    - E à mesa, qual é o seu prato preferido?
bread_dishes:
  words: açorda, açordas, migas
  say:
    - Fazia-se uma açorda com alho, coentros e azeite.
    - Comíamos migas com carne de porco.
    - Hoje o almoço foi açorda.
  remarks:
    - Com pão duro faz-se um belo prato.
    - São pratos de quem não deixa estragar nada.
  past:
    - Quem fazia a melhor açorda ou as melhores migas, lá em casa?
    - Que temperos se juntavam ao pão?
  present:
    - Quem fazia a melhor açorda ou as melhores migas, lá em casa?
rice_dishes:
  words: arroz de tomate, arroz de pato, arroz de marisco, arroz de frango, arroz de polvo, arroz de grelos, arroz malandro, arroz malandrinho
  say:
    - Hoje foi arroz de pato.
    - Fazia um arroz de tomate que era uma delícia.
    - Gosto do arroz malandrinho.
  remarks:
    - O arroz tem o seu ponto.
    - Há arroz para todos os gostos.
  past:
    - Qual era o segredo para o arroz ficar no ponto?
    - Quem fazia o melhor arroz, na sua família?
  present:
    - Qual é o segredo de um bom arroz?
