# Subjects of conversation: money and housing. Model-written.
were_poor:
  event: true
  words: éramos pobres, éramos muito pobres, era pobre, era muito pobre, família pobre, família humilde, muita miséria, muita pobreza, passámos dificuldades, passei dificuldades, passamos dificuldade, passava dificuldade, passava necessidade, passámos necessidades, passei necessidade, éramos + pobrezinhos, eram + pobrezinhos, gente + pobrezinhos, pais eram pobres, havia pouco + comer, naquele tempo não havia nada
  mood: bad
  say:
    - Éramos muito pobres, não havia nada lá em casa.
    - Naquele tempo havia muita miséria na aldeia.
    - A gente passava necessidade, minha família era muito pobre.
  remarks:
    - Não é fácil viver com tão pouco.
    - Com pouco, tudo tinha de ser aproveitado.
  past:
    - Como é que se governava a casa com tão pouco?
    - Quem dava uma mão nesses tempos de pobreza?
    - Mesmo com tão pouco, o que é que dava alegria?
    - Quando é que a vida começou a melhorar?
poverty:
  words: pobreza, os pobres, gente pobre, miséria, pedir esmola, pedinte, pedintes, mendigo, mendigos, sem abrigo, morador de rua, desigualdade
  unless: reforma de miséria, pensão de miséria, ordenado de miséria
  mood: bad
  say:
    - Os pobres iam de porta em porta a pedir esmola.
    - Ainda há muita pobreza escondida.
    - Tem muita gente pobre ali, muita desigualdade.
  remarks:
    - A pobreza é dura em qualquer tempo.
    - Ninguém devia ficar sem o essencial.
  past:
    - Quem é que ajudava os mais pobres nessa altura?
    - Em que é que mais se notava a pobreza?
    - Os vizinhos repartiam com quem tinha menos?
  present:
    - O que acha que mais ajuda quem vive na pobreza?
    - A pobreza de hoje parece-lhe diferente da de antigamente?
went_hungry:
  event: true
  words: passei fome, passámos fome, passamos fome, passava fome, passávamos fome, passar fome, havia fome, não havia que comer, não tinha o que comer, não tínhamos o que comer, sardinha para três, sardinha + dividida
  mood: bad
  say:
    - Passei muita fome em pequeno, era uma sardinha para três.
    - Havia dias em que não havia que comer.
    - A gente chegou a passar fome, só tinha farinha.
  remarks:
    - A fome é coisa que não se esquece.
    - Ninguém devia saber o que é ter fome.
  past:
    - Quem é que mais fazia para arranjar comida, nesse tempo?
    - Havia quem ajudasse, quando faltava a comida?
    - Quando é que a comida deixou de faltar?
never_went_hungry:
  event: true
  words: nunca passei fome, nunca passámos fome, não passei fome, não passámos fome, nunca passou fome, nunca faltou comida, nunca faltou o pão, nunca nos faltou nada, nunca me faltou nada, não faltava nada
  say:
    - Éramos pobres, mas nunca passámos fome.
    - Graças a Deus nunca nos faltou nada.
    - Lá em casa nunca faltou comida, meu pai dava um jeito.
  remarks:
    - Ter o preciso em casa já é muito.
    - Haver pão na mesa dá outro sossego.
  past:
    - Que comida sabia melhor, lá em casa?
    - Quem é que cuidava de que nada faltasse?
    - O que é que havia sempre na mesa?
no_money:
  event: true
  words: não tinha dinheiro, não havia dinheiro, não tínhamos dinheiro, não tenho dinheiro, sem dinheiro, dinheiro não chega, dinheiro não chegava, dinheiro não dava, pouco dinheiro, dinheiro era pouco, falta de dinheiro, sem um tostão
  mood: bad
  say:
    - Queria, mas não havia dinheiro para isso.
    - O dinheiro não chega ao fim do mês.
    - Eu não tinha dinheiro nem pra passagem.
  remarks:
    - Custa muito quando o dinheiro não chega.
    - Com pouco dinheiro, é preciso fazer muitas contas.
  past:
    - Como é que se dava a volta à falta de dinheiro?
    - Com o dinheiro tão curto, o que fazia mais falta?
    - Havia a quem recorrer quando o dinheiro faltava?
  present:
    - Com o dinheiro curto, o que lhe faz mais falta?
    - Tem com quem falar sobre essa falta de dinheiro?
money:
  words: dinheiro, dinheirinho, grana, finanças da casa, despesas
  say:
    - O dinheiro era a minha mãe que o governava.
    - O dinheiro não é tudo, mas faz falta.
    - Com aquele dinheiro a gente ia pagando as despesas.
  remarks:
    - O dinheiro mexe com quase tudo na vida.
    - Cada casa tem a sua maneira de fazer contas.
  past:
    - Como se decidia em que gastar o dinheiro?
    - Em que é que se gastava mais dinheiro?
    - Quem lhe ensinou a dar valor ao dinheiro?
  present:
    - Para si, em que é que vale a pena gastar dinheiro?
    - O que é que a vida lhe ensinou sobre o dinheiro?
saving:
  words: poupar, poupava, poupei, poupança, poupanças, juntar dinheiro, juntei + dinheiro, juntando dinheiro, pé de meia, mealheiro, economizar, amealhar, minhas economias
  say:
    - Fui juntando dinheiro, tostão a tostão.
    - A minha mãe poupava em tudo o que podia.
    - Eu tinha uma poupança, guardava um pouquinho todo mês.
  remarks:
    - Grão a grão enche a galinha o papo.
    - Poupar pede paciência e cabeça.
  past:
    - O que é que custava mais, para conseguir poupar?
    - Que sonho havia para essas poupanças?
    - Com quem aprendeu a poupar?
  present:
    - Qual é o seu segredo para poupar?
    - Acha que hoje ainda se sabe poupar?
debts:
  words: dívida, dívidas, endividado, endividada, empréstimo, dinheiro emprestado, juros, prestações, hipoteca, financiamento
  say:
    - Pedimos um empréstimo e levámos vinte anos a pagá-lo.
    - Nunca gostei de ter dívidas.
    - Peguei dinheiro emprestado e os juros eram altos.
  remarks:
    - Dever dinheiro tira o sono a muita gente.
    - Uma dívida pesa até ficar paga.
  past:
    - Como se olhava para as dívidas, nesse tempo?
    - A quem se pedia dinheiro emprestado nesse tempo?
    - Nos empréstimos, bastava a palavra dada?
  present:
    - O que pensa de viver com dinheiro emprestado?
    - Esse assunto das dívidas dá-lhe preocupação?
prices:
  words: preços, tudo caro, tudo tão caro, tudo muito caro, tudo mais caro, caríssimo, carestia, inflação, custo de vida, vida está cara, era barato, mais barato
  say:
    - Está tudo tão caro, não sei onde isto vai parar.
    - Antigamente o pão era barato.
    - Com a inflação os preços mudavam todo dia.
  remarks:
    - Os preços sentem-se logo na carteira.
    - Os preços mudam muito ao longo de uma vida.
  past:
    - Com os preços desse tempo, o que era um luxo?
    - O que é que saía mais em conta nessa altura?
    - Era costume regatear os preços?
  present:
    - Que preço de antigamente lhe ficou na memória?
    - O que era barato antigamente e hoje é um luxo?
pension:
  words: minha reforma, reforma + pequena, reforma + euros, reforma não chega, receber a reforma, recebo + reforma, minha pensão, pensão de viuvez, aposentadoria, segurança social, caixa de previdência, reforma de miséria, pensão de miséria, reforma + pouco, reforma + dá
  say:
    - A minha reforma é pequena, vai quase toda para a farmácia.
    - Descontei quarenta anos para a segurança social.
    - Eu vivo da minha aposentadoria.
  remarks:
    - Uma reforma vem de muitos anos de trabalho.
    - A reforma conta muito nas contas do mês.
  past:
    - O que mudou na vida das pessoas com as reformas?
    - Foi fácil tratar dos papéis da reforma?
    - Nesse tempo já era costume descontar para a reforma?
  present:
    - A reforma vai chegando para o que precisa?
    - Para que é que gostava que a reforma desse?
inheritance:
  words: herança, heranças, herdei, herdou, herdámos, herdeiro, herdeiros, partilhas, testamento
  unless: antigo testamento, novo testamento
  say:
    - Herdei umas terras do meu pai.
    - Nas partilhas coube-me a casa velha.
    - Meu avô deixou um sítio de herança pros filhos.
  remarks:
    - Uma herança traz sempre muitas histórias.
    - Numa herança há mais do que bens.
  past:
    - Numa herança, a que é que dá mais valor?
    - Como é que se costumavam fazer as partilhas?
    - O que foi feito dessa herança?
  present:
    - Para si, qual é a melhor herança que se pode deixar?
    - Guarda alguma coisa herdada de que goste muito?
the_rich:
  words: os ricos, gente rica, família rica, era rico, era rica, eram ricos, abastado, abastados, abastada, fidalgo, fidalgos, gente de posses
  say:
    - Só os ricos é que tinham carro lá na terra.
    - Era uma família rica, com criados e tudo.
    - O dono era rico, tinha muita terra.
  remarks:
    - Entre ricos e pobres vai uma grande distância.
    - Com muito dinheiro, vive-se de outra maneira.
  past:
    - Em que é que se via quem era rico?
    - Como é que os ricos tratavam os outros?
    - De onde vinha essa riqueza?
  present:
    - Para si, o que é ser rico?
    - Acha que a riqueza muda as pessoas?
escudos:
  words: escudos, tostões, contos de réis, mil réis, vinte contos, cem contos, mil contos, centavos, veio o euro
  say:
    - Com cinco tostões comprava-se um papo-seco.
    - Ainda faço as contas em escudos.
    - Aquilo custou cem contos, era muito dinheiro.
  remarks:
    - O dinheiro tinha outro valor.
    - O dinheiro antigo deixou muitas lembranças.
  past:
    - O que fazia uma criança com uns tostões, nesse tempo?
    - Quanto era preciso trabalhar para ganhar esse dinheiro?
    - Como foi a passagem do escudo para o euro?
  present:
    - Ainda faz as contas em escudos?
    - O que se comprava antigamente com vinte escudos?
built_house:
  event: true
  words: construí + casa, construímos + casa, construiu + casa, construir + casa, fiz a minha casa, fizemos a casa, fizemos a nossa casa, fazer a nossa casa, levantar a casa
  say:
    - Fizemos a nossa casa aos poucos, aos fins de semana.
    - Fui para fora para poder construir uma casa.
    - Meu pai construiu a casa com as próprias mãos.
  remarks:
    - Levantar uma casa é obra de uma vida.
    - Uma casa feita de raiz leva muito trabalho.
  past:
    - O que deu mais trabalho na construção da casa?
    - Quem ajudou a levantar a casa?
    - Como ficou a casa, depois de pronta?
  present:
    - Como vai a construção da casa?
    - Como é que a casa vai ficar?
bought_house:
  event: true
  words: comprei + casa, comprámos + casa, compramos + casa, comprei + apartamento, comprámos + andar, comprei + terreno, comprámos + terreno, casa própria
  unless: comprei para casa, lá para casa
  mood: good
  say:
    - Ao fim de dez anos comprámos a nossa casa.
    - Comprei um terreno com o que juntei lá fora.
    - Consegui minha casa própria, saí do aluguel.
  remarks:
    - Ter um canto nosso dá outra segurança.
    - Uma compra dessas é um passo grande.
  past:
    - O que mudou na sua vida com essa compra?
    - O que lhe agradou mais nesse lugar, quando o viu?
    - Foi preciso muito sacrifício para essa compra?
sold_home:
  event: true
  words: vendi a casa, vendemos a casa, vendi a minha casa, venderam a casa, vendeu a casa, vendi as terras, vendemos tudo, vendeu tudo, vendi tudo, vendeu as terras
  say:
    - Vendi a casa quando vim para aqui.
    - Os meus filhos venderam a casa da aldeia.
    - Meu pai vendeu tudo e a gente veio embora.
  remarks:
    - Há coisas que se vendem e ficam na memória.
    - Uma venda dessas fecha um tempo da vida.
  past:
    - Do que se vendeu, o que deixou mais saudades?
    - Foi difícil a decisão de vender?
    - Ficou alguma recordação, depois da venda?
rent:
  words: pagar a renda, pagava + renda, renda da casa, rendas de casa, senhorio, senhoria, inquilino, inquilinos, aluguel, casa alugada, casa arrendada, quarto alugado, alugámos, aluguei
  unless: vossa senhoria
  say:
    - Vivíamos num quarto alugado, com serventia de cozinha.
    - O senhorio vinha buscar a renda no dia oito.
    - A gente morava de aluguel, numa casinha de fundo.
  remarks:
    - A renda leva sempre uma boa fatia.
    - Casa arrendada é conta certa todos os meses.
  past:
    - Como era viver numa casa arrendada, nesse tempo?
    - Era fácil arranjar casa para alugar nessa altura?
    - Como era o trato entre senhorios e inquilinos?
  present:
    - O que acha das rendas de hoje?
    - Como é essa casa alugada?
lost_home:
  event: true
  words: despejo, despejados, despejada, despejado, perdi a casa, perdemos a casa, ficámos sem casa, fiquei sem casa, expropriados, desapropriação, demoliram + casa, derrubaram + casa
  unless: despejado o balde
  mood: bad
  say:
    - Fomos despejados e ficámos com a mobília na rua.
    - Ficámos sem casa quando fizeram a estrada.
    - Veio a ordem de despejo e derrubaram as casas.
  remarks:
    - Ficar sem casa é das coisas mais duras.
    - Uma casa é muito mais do que paredes.
  past:
    - Como foram os primeiros tempos, depois de ficar sem a casa?
    - Houve quem ajudasse, quando faltou a casa?
    - Como foi recomeçar noutra casa?
  present:
    - Há quem ajude nesse problema da casa?
    - O que lhe dá mais preocupação nesse assunto da casa?
shanty_town:
  words: bairro de lata, bairros de lata, bidonville, favela, favelas, barraco, barracos, numa barraca, bairro de barracas, cortiço + morava
  say:
    - Quando chegámos vivemos numa barraca, sem água nem luz.
    - Aquilo era tudo um bairro de lata.
    - A gente morava num barraco na favela.
  remarks:
    - Muitas famílias fizeram a vida em bairros assim.
    - Num bairro assim, tudo pede mais esforço.
  past:
    - Como era o dia a dia nesse bairro?
    - Os vizinhos desse bairro ajudavam-se uns aos outros?
    - Como é que esse bairro foi mudando?
  present:
    - Como é a vida nesse bairro?
    - O que faz mais falta nesse bairro?
life_got_better:
  event: true
  words: vida melhorou, vida foi melhorando, vida começou a melhorar, melhorar de vida, melhorei de vida, endireitar a vida, subi na vida
  say:
    - Depois a vida começou a melhorar, já havia uns tostões.
    - Subi na vida à custa de muito trabalho.
    - Aí a vida foi melhorando, a gente comprou as coisas.
  remarks:
    - Uma vida melhor custa muito a construir.
    - Um pouco de folga muda muita coisa.
  past:
    - Qual foi o primeiro mimo, quando a vida melhorou?
    - Em que é que se notava uma vida melhor?
    - Quem deu uma mão para a vida melhorar?
was_cheated:
  event: true
  words: fui burlado, fui burlada, burlaram me, ficou me a dever, ficaram me a dever, calote, perdi o dinheiro todo, perdi as poupanças, passou a perna
  mood: bad
  say:
    - O sócio ficou-me a dever e nunca mais o vi.
    - Fui burlada por um homem muito bem-falante, há anos.
    - Levei um calote e perdi o dinheiro todo.
  remarks:
    - Custa perder o que tanto custou a ganhar.
    - Um engano desses abala a confiança.
  past:
    - Teve quem ajudasse, depois desse prejuízo?
    - Como deu a volta a esse prejuízo?
    - Chegou a recuperar alguma coisa do que perdeu?
