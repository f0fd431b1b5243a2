# Subjects of conversation: crops and farm animals. Model-written.
farm_work:
  words: lavoura, lavrador, lavradores, agricultura, agricultor, agricultores, trabalho do campo, trabalhar no campo, trabalhava no campo, trabalhavam no campo, vida do campo, roça, enxada, cavar, sachar, capinar, amanhar a terra, era do campo, sou do campo, éramos do campo, andava no campo, andava para o campo, andávamos no campo, andávamos para o campo, ia no campo, ia para o campo, íamos no campo, íamos para o campo, leira, leiras, courela, sacho, nas terras + trabalhava
  say:
    - Os meus pais viviam da lavoura.
    - Andava o dia todo de enxada na mão.
    - A gente trabalhava na roça, plantava de tudo.
  remarks:
    - A terra dá muito, mas pede muito.
    - No campo, o trabalho nunca acaba.
  past:
    - Como se repartia o trabalho do campo pela família?
    - A que horas começava o dia no campo?
    - Qual era o trabalho mais pesado do campo?
    - O que se levava de merenda para o campo?
  present:
    - O que é que se dá melhor no campo, lá na sua terra?
    - O que mudou mais no trabalho do campo?
worked_the_land:
  event: true
  words: trabalhei no campo, trabalhei na lavoura, trabalhei na roça, trabalhei na terra, andei no campo, fui criado no campo, fui criada no campo, criado na roça, criada na roça, andei à jorna
  say:
    - Trabalhei no campo desde que me lembro.
    - Fui criada no campo, no meio dos animais.
    - Eu trabalhei na roça até os vinte anos.
  remarks:
    - O campo ensina muita coisa.
    - Quem trabalhou a terra sabe o que ela custa.
  past:
    - De que trabalho do campo gostava mais?
    - Qual era o trabalho do campo que mais lhe custava?
    - Quem lhe ensinou a trabalhar a terra?
farm:
  words: uma quinta, na quinta, da quinta, numa quinta, herdade, herdades, fazenda, fazendas, fazendeiro, chácara, caseiros, latifúndio
  unless: quinta feira, quinta classe, quinta série, ministro da fazenda, calças de fazenda, doces caseiros, bolos caseiros, remédios caseiros
  say:
    - Os meus pais eram caseiros numa quinta.
    - A herdade era tão grande que não se via o fim.
    - Meu avô tinha uma fazenda com gado e café.
  remarks:
    - Numa quinta há sempre que fazer.
    - Uma quinta é um pequeno mundo.
  past:
    - O que é que se cultivava na quinta?
    - O que é que essa quinta dava?
    - Que animais havia nessa quinta?
    - Como era o dia a dia na quinta?
  present:
    - O que é que se cultiva nessa quinta?
    - Qual é o canto mais bonito dessa quinta?
sowing:
  words: semear, semeava, semeávamos, sementeira, sementeiras, sementes, plantava, plantávamos, plantação, plantio, lavrar, arado, charrua
  say:
    - Em março lavrava-se a terra para semear.
    - Guardávamos as sementes de um ano para o outro.
    - Meu pai plantava feijão, milho, mandioca.
  remarks:
    - Cada semente tem o seu tempo.
    - Semear é sempre confiar no tempo.
  past:
    - O que é que se semeava mais, lá na terra?
    - Como se preparava a terra para a sementeira?
    - Olhava-se para a lua antes de semear?
  present:
    - O que é bom semear nesta altura do ano?
    - Como se prepara bem a terra para semear?
harvest:
  words: colheita, colheitas, safra, época da apanha, tempo da apanha, celeiro, celeiros
  say:
    - Na altura das colheitas ninguém parava.
    - Foi um ano de boa colheita, encheu-se o celeiro.
    - Na safra vinha gente de fora pra ajudar.
  remarks:
    - Na colheita vê-se o trabalho de um ano.
    - Em tempo de colheita, todos os braços contam.
  past:
    - Como eram os dias de colheita?
    - Quem vinha ajudar na colheita?
    - Como se guardava a colheita para o resto do ano?
  present:
    - O que é preciso para uma boa colheita?
    - Que tal vai a colheita este ano?
grape_harvest:
  words: vindim*, apanhar uvas, cortar uvas, apanha da uva, colher uva
  say:
    - Em setembro íamos todos para a vindima.
    - Nas vindimas os homens levavam os cestos às costas.
    - Andei a vindimar no Douro muitos anos.
  remarks:
    - A vindima junta sempre muita gente.
    - A uva madura não espera por ninguém.
  past:
    - Como era o ambiente entre o pessoal da vindima?
    - O que se comia nos dias de vindima?
    - Que cantigas se cantavam na vindima?
  present:
    - Do que gosta mais no tempo das vindimas?
    - Como se sabe que a uva está boa para vindimar?
vines_and_wine_making:
  words: videira, videiras, vinhas do, as vinhas, uma vinha, na vinha, da vinha, parreira, fazer vinho, fazia vinho, fazíamos vinho, fazia o vinho, pisar as uvas, pisar uvas, adega, pipas de vinho, alambique, mosto, ramada, ramadas, lagar + vinho, lagar + uvas, pisava + uvas
  say:
    - O meu pai tinha uma vinha e fazia o vinho em casa.
    - Pisávamos as uvas no lagar e o mosto ia para a adega.
    - Tinha uma parreira enorme no quintal do meu avô.
  remarks:
    - Da videira ao copo vai muito trabalho.
    - A vinha pede cuidados o ano inteiro.
  past:
    - O vinho era só para casa, ou também se vendia?
    - Que cuidados pediam as videiras ao longo do ano?
    - Quando é que se provava o vinho novo?
  present:
    - Qual é o segredo de um bom vinho caseiro?
    - Que cuidados pedem as videiras nesta altura?
olives:
  words: oliveira + azeitona, oliveiras, olival, olivais, apanha da azeitona, apanhar azeitona, à azeitona, varejar, lagar de azeite, lagar + azeite, azeitona, azeitonas
  say:
    - No inverno íamos à azeitona, com as mãos geladas.
    - Tínhamos umas oliveiras que davam azeite para o ano.
    - Os homens varejavam e as mulheres apanhavam do chão.
  remarks:
    - O azeite dá muito trabalho até chegar à mesa.
    - A oliveira é árvore para muitas gerações.
  past:
    - Como era um dia na apanha da azeitona?
    - A que sabia o azeite novo, acabado de fazer?
    - Como se aguentava o frio na apanha da azeitona?
  present:
    - Gosta de molhar o pão no azeite novo?
    - Que cuidados pedem as oliveiras?
maize:
  words: milho, milheiral, espigueiro, espigueiros, espigas, folhelho, canastro
  unless: broa de milho, pão de milho, bolo de milho, papas de milho, farinha de milho
  say:
    - Nas desfolhadas quem achava o milho-rei dava um abraço a todos.
    - O milho secava na eira e ia para o espigueiro.
    - A gente plantava milho e quebrava as espigas na mão.
  remarks:
    - Do milho aproveita-se tudo.
    - O milho sustentou muita casa.
  past:
    - Qual era o trabalho mais custoso que o milho dava?
    - Como era quando se juntavam para desfolhar o milho?
    - Onde se guardava o milho?
  present:
    - Que cuidados pede o milho?
    - O que se faz de melhor com o milho?
wheat:
  words: trigo, centeio, ceifa, ceifas, ceifar, ceifeira, ceifeiras, seara, searas, eira, debulha, malhar + centeio, foice, malhada + centeio, ceifava, debulhar
  unless: farinha de trigo, pão de trigo, pão de centeio, sem eira nem beira
  say:
    - Andei na ceifa, debaixo de um sol que queimava.
    - O centeio malhava-se na eira, ao despique.
    - Aquilo eram searas de trigo a perder de vista.
  remarks:
    - O pão começa com muito suor no campo.
    - Da seara ao pão vai um longo caminho.
  past:
    - O que se comia nos dias de ceifa?
    - Como se separava o grão da palha?
    - Como se aguentava o calor, no tempo da ceifa?
  present:
    - O que lhe traz à memória uma seara madura?
    - Ainda há quem saiba ceifar à mão?
rice_fields:
  words: arrozal, arrozais, monda, mondas, mondadeira, mondadeiras, campos de arroz, plantar arroz, plantava arroz
  say:
    - Andei na monda do arroz, com água pelos joelhos.
    - As mondadeiras cantavam o dia inteiro.
    - Meu pai plantava arroz na várzea.
  remarks:
    - Mondar é trabalho de costas dobradas.
    - O arroz dá muito trabalho antes de chegar ao prato.
  past:
    - Como era um dia de trabalho nos campos de arroz?
    - O que custava mais no trabalho da monda?
    - Cantava-se enquanto se mondava?
vegetable_plot:
  words: horta, hortas, hortinha, hortaliça, hortaliças, plantar couves, semear batatas, apanhar batatas, arrancar batatas, regar + couves, couves + plantei, couves + plantava, couves + plantar, batatas + semeava, batatas + semeei, batatas + plantava, tomateiros, alfaces, nabiças
  say:
    - Tinha uma horta com couves, feijão e tomate.
    - Ao fim da tarde ia sempre regar a horta.
    - Minha mãe tinha uma hortinha no fundo do quintal.
  remarks:
    - O que vem da horta tem outro sabor.
    - Uma horta pede um bocadinho todos os dias.
  past:
    - O que é que dava mais gosto colher na horta?
    - Como se fazia a rega da horta?
    - O que se fazia ao que sobrava da horta?
  present:
    - O que é que a horta dá nesta altura do ano?
    - Qual é o segredo de uma boa horta?
orchard:
  words: pomar, pomares, árvores de fruto, figueira, figueiras, laranjeira, laranjeiras, macieira, macieiras, cerejeira, cerejeiras, pereiras, pessegueiro, apanhar fruta, pé de manga, pé de fruta, limoeiro, nespereira, ameixeira, pereira + peras
  unless: figueira da foz
  say:
    - Tínhamos um pomar com macieiras e pereiras.
    - Subia à figueira e comia até não poder mais.
    - No quintal tinha pé de manga, laranjeira, de tudo.
  remarks:
    - Fruta apanhada da árvore tem outro gosto.
    - Uma árvore de fruto leva anos a fazer-se.
  past:
    - Que fruta sabia melhor, apanhada da árvore?
    - O que se fazia com a fruta, quando era muita?
    - Quem cuidava das árvores de fruto?
  present:
    - Que fruta gosta mais de comer da árvore?
    - Que cuidados pede uma árvore de fruto?
chestnut_trees:
  words: castanheiro, castanheiros, souto, soutos, apanhar castanhas, apanha da castanha, ouriços + castanhas
  say:
    - Em novembro íamos apanhar castanhas ao souto.
    - O meu avô tinha castanheiros com mais de cem anos.
    - Picávamos os dedos nos ouriços das castanhas.
  remarks:
    - A castanha matou a fome a muita gente.
    - Um castanheiro atravessa muitas gerações.
  past:
    - As castanhas eram mais para casa ou para vender?
    - Como se guardavam as castanhas para o inverno?
    - De que maneiras se comia a castanha?
  present:
    - Como se conhece um bom castanheiro?
    - Como gosta mais de comer as castanhas?
plantations:
  words: cafezal, cafezais, plantação de café, colher café, apanhar café, canavial, cortar cana, cana de açúcar, colher algodão, plantação de algodão, cacau + roça, sisal
  say:
    - Em Angola o meu tio tinha uma plantação de café.
    - Na Madeira cortava-se a cana-de-açúcar à mão.
    - A gente ia colher algodão, saía de madrugada.
  remarks:
    - Uma plantação pede muitos braços.
    - Nas plantações, os dias de trabalho eram compridos.
  past:
    - Como era o trabalho nessa plantação?
    - Como vivia quem trabalhava na plantação?
    - Para onde ia o que se colhia na plantação?
livestock:
  words: gado, criação de animais, criava animais, tratar dos animais, curral, currais, estábulo, palheiro, feno
  say:
    - Antes da escola tinha de tratar dos animais.
    - O gado ficava no curral, por baixo da casa.
    - Meu pai mexia com gado, tinha umas cabeças.
  remarks:
    - Os animais não conhecem domingos nem feriados.
    - Quem tem animais tem sempre que fazer.
  past:
    - Qual dos animais dava mais trabalho a tratar?
    - O que se dava de comer ao gado no inverno?
    - Quem é que tratava do gado?
  present:
    - Que cuidados pede o gado todos os dias?
    - Com que animais tem mais jeito?
cows:
  words: vaca, vacas, vitelo, vitelos, bezerro, bezerros, ordenhar, ordenha, mungir, tirar leite, vacaria
  unless: carne de vaca, vacas magras, vacas gordas, mão de vaca
  say:
    - Tínhamos duas vacas, a Mimosa e a Castanha.
    - Levantava-me às cinco para ordenhar.
    - Eu ia tirar leite das vacas com meu pai.
  remarks:
    - Uma vaca era uma riqueza numa casa.
    - Cada vaca tem o seu feitio.
  past:
    - Como se conhecia uma boa vaca?
    - O que se fazia com o leite das vacas?
    - Que nomes se davam às vacas?
  present:
    - Chegou a aprender a ordenhar uma vaca?
    - Que cuidados pedem as vacas?
oxen:
  words: bois, junta de bois, carro de bois, carro de boi, boi, canga
  unless: nome aos bois, à frente dos bois
  say:
    - Lavrava-se com uma junta de bois.
    - O carro de bois chiava pela aldeia fora.
    - Meu avô tinha um carro de boi pra levar o milho.
  remarks:
    - Os bois eram a força da lavoura.
    - Os bois vão devagar, mas puxam muito.
  past:
    - Como se escolhia uma boa junta de bois?
    - Como se ensinava um boi a trabalhar?
    - O que se levava no carro de bois?
shepherding:
  words: ovelha, ovelhas, rebanho, rebanhos, guardar gado, guardava gado, pastorear, pastora, pastor + serra, tosquia, cordeiros
  unless: ovelha negra, cabra cega, queijo de cabra, queijo de ovelha
  say:
    - Em pequeno ia para a serra guardar as ovelhas.
    - Tínhamos um rebanho de cabras.
    - Em maio era a tosquia, tirava-se a lã toda.
  remarks:
    - Guardar um rebanho pede olho e paciência.
    - Um rebanho tem de comer todos os dias.
  past:
    - Como se passavam as horas, a guardar o rebanho?
    - O que se fazia quando um animal fugia do rebanho?
    - Fazia-se queijo com o leite do rebanho?
  present:
    - Chegou a andar com um rebanho pelo monte?
    - Gosta de queijo de ovelha?
hens:
  words: galinhas, galinheiro, capoeira + ovos, pintos, pintainhos, pintinhos, galo + cantava, criava galinha, patos + criava, galinha + ovos, galinha + quintal, galinha + tinha, o galo
  unless: deitar com as galinhas, canja de galinha
  say:
    - A minha mãe criava galinhas e vendia os ovos.
    - Todas as manhãs ia ao galinheiro.
    - Tinha muita galinha solta no terreiro, com os pintinhos.
  remarks:
    - Com galinhas, há sempre um ovo em casa.
    - As galinhas dão vida a um quintal.
  past:
    - Como se sabia qual das galinhas punha melhor?
    - O que se dava de comer às galinhas?
    - Os ovos eram para casa ou para vender?
  present:
    - O que faz uma galinha pôr bons ovos?
    - Que diferença acha nos ovos caseiros?
rabbits:
  words: coelhos, coelheira, coelheiras, criava + coelho, erva + coelho
  say:
    - Ia apanhar erva para os coelhos.
    - Tínhamos uma coelheira ao fundo do quintal.
    - Meu tio criava coelho pra vender.
  remarks:
    - Os coelhos multiplicam-se num instante.
    - O coelho é um bicho delicado.
  past:
    - Que cuidados era preciso ter com os coelhos?
    - Que lembrança tem desses coelhos?
    - Havia muitos coelhos por lá?
  present:
    - Que cuidados pedem os coelhos?
    - De que é que os coelhos gostam mais?
pigs:
  words: porcos, criava + porco, criávamos + porco, engordar + porco, pocilga, chiqueiro, bácoro, bácoros, leitões, um porco + criava, um porco + tínhamos, um porco + comprava, um porco + lavagem, o porco + criava, o porco + tínhamos, o porco + comprava, o porco + lavagem
  say:
    - Todos os anos criávamos um porco.
    - Levava a lavagem aos porcos ao fim do dia.
    - Lá tinha um chiqueiro com uns dez porcos.
  remarks:
    - Um porco era o governo de uma casa.
    - Criar um porco leva muitos meses.
  past:
    - Como se escolhia um bom porco para criar?
    - Quem é que tratava dos porcos?
    - Os porcos eram para casa ou para vender?
  present:
    - O que é preciso para criar bem um porco?
    - Ainda conhece quem crie porcos em casa?
pig_killing:
  words: matança do porco, dia da matança, matar o porco, matava o porco, matava se o porco, matávamos o porco, matava porco, salgadeira, fumeiro, pela matança, na matança, da matança, a matança
  say:
    - No dia da matança juntava-se a família toda.
    - Matava-se o porco em dezembro e ia tudo para a salgadeira.
    - Quando matava porco, dividia com os vizinhos.
  remarks:
    - Do porco aproveitava-se tudo.
    - Uma matança dá trabalho a muita gente.
  past:
    - Qual era o melhor petisco, no dia da matança do porco?
    - Que enchidos se faziam depois da matança?
    - Como se conservava a carne para o ano inteiro?
  present:
    - Qual é o melhor petisco de uma matança?
    - Qual é o segredo de um bom fumeiro?
horses:
  words: cavalo, cavalos, égua, éguas, cavalariça, potro, cavalgar
  unless: rabo de cavalo, cavalos de potência
  say:
    - O meu avô ia à feira a cavalo.
    - Tínhamos uma égua muito mansa.
    - Eu aprendi a andar a cavalo bem pequeno.
  remarks:
    - O cavalo é um animal que conhece o dono.
    - Um cavalo impõe respeito.
  past:
    - Como se conhecia um bom cavalo?
    - Para que serviços se usavam os cavalos?
    - Como se ganhava a confiança de um cavalo?
  present:
    - O que mais admira num cavalo?
    - Como se ganha a confiança de um cavalo?
bees:
  words: abelhas, colmeia, colmeias, cortiços, apicultor, enxame, tirar o mel, crestar, mel
  unless: lua de mel
  say:
    - O meu pai tinha colmeias no monte.
    - Para tirar o mel fazia-se fumo às abelhas.
    - Uma vez veio um enxame e pousou na laranjeira.
  remarks:
    - As abelhas pedem calma e respeito.
    - Há muito que saber sobre abelhas.
  past:
    - Que cuidados era preciso ter ao pé das abelhas?
    - Como se tirava o mel das colmeias?
    - A que sabia o mel dessas abelhas?
  present:
    - Gosta de mel no pão?
    - O que acha mais curioso nas abelhas?
tractor:
  words: trator, tratores, tratorista, debulhadora, motocultivador, máquinas agrícolas
  say:
    - Quando veio o primeiro trator foi toda a gente ver.
    - O meu filho lavra tudo com o trator.
    - Meu pai era tratorista na fazenda.
  remarks:
    - As máquinas mudaram muito o campo.
    - Um trator faz o trabalho de muitos braços.
  past:
    - O que mudou no campo com a chegada das máquinas?
    - Como se fazia esse trabalho antes do trator?
  present:
    - Que trabalho do campo mudou mais com os tratores?
    - Como se fazia esse trabalho antes dos tratores?
lost_crop:
  event: true
  words: perdeu se a colheita, perdemos a colheita, geada + queimou, granizo + estragou, granizo + destruiu, perdeu a plantação, praga + lavoura, míldio, mau ano + colheita
  mood: bad
  say:
    - Veio a geada e queimou tudo numa noite.
    - Nesse ano perdemos a colheita toda.
    - Deu uma praga na lavoura e meu pai perdeu a plantação.
  remarks:
    - Custa ver perder o trabalho de um ano.
    - Quem vive da terra está sempre sujeito a muito.
  past:
    - Como se passava o ano, quando a colheita falhava?
    - Deu para salvar alguma coisa da colheita?
    - Os vizinhos ajudavam-se, num ano mau?
maize_husking:
  event: true
  words: desfolhada, desfolhadas, milho rei, descamisada, descamisadas, esfolhada, esfolhadas
  say:
    - Nas desfolhadas era uma alegria, cantava-se até tarde.
    - Quem achasse o milho-rei dava um abraço a todos.
    - Íamos à desfolhada na eira do vizinho.
  remarks:
    - Muito namoro começou numa desfolhada.
    - A desfolhada juntava o trabalho e a festa.
  past:
    - O que se cantava nas desfolhadas?
    - Alguma vez lhe calhou o milho-rei?
    - O que se comia no fim da desfolhada?
goats:
  words: cabra, cabras, cabritos, cabrinhas, chibo
  unless: cabra cega, queijo de cabra, caminho de cabras
  say:
    - Andei com as cabras todo o dia na serra.
    - Tínhamos uma cabra que dava leite para a casa.
    - As cabras fugiam sempre para o milho do vizinho.
  remarks:
    - As cabras trepam a tudo.
    - A cabra é um animal com vontade própria.
  past:
    - Que manhas é que as cabras tinham?
    - Fazia-se queijo com o leite das cabras?
    - As cabras tinham nome?
  present:
    - O que acha mais engraçado nas cabras?
    - As cabras têm nome?
watering:
  words: regar, regadio, a rega, levada + água, nora + água, picota
  say:
    - Regava-se de noite, quando nos calhava a água.
    - Tenho de regar os vasos ao fim da tarde.
    - Ia regar o milho com o meu pai.
  remarks:
    - Sem água, a terra não dá nada.
    - Regar tem as suas horas e o seu jeito.
  past:
    - O que é que precisava de mais rega, no verão?
    - Havia zangas por causa da água de rega?
  present:
    - Como se vê que uma planta está a pedir água?
back_yard:
  words: quintal, quintais, quintalinho, terreiro
  say:
    - Tínhamos um quintal grande atrás da casa.
    - Passava as tardes no quintal.
    - No quintal tinha de tudo, né.
  remarks:
    - Um quintal é meia casa.
    - Num quintal cabe sempre muita coisa.
  past:
    - Qual era o melhor canto do quintal?
    - Quem tratava do quintal?
    - Havia árvores de fruto no quintal?
  present:
    - O que gosta mais de ver num quintal?
