# Labelled phrases that answer a yes-or-no question, separated by commas. Model-written.
# Accents, case, "me" and "lhe" do not count. meanings.yaml says what each label means after each kind of question.
#
# SAME stands for the question's own verb: "Tomou?" "Tomei."
# LATER stands for that verb as something still to do: "Tomou?" "Tomo depois."
# DONE stands for that verb as something already done: "Quer almoçar?" "Já almocei."
# PARTICIPLE stands for its participle: "Fez a cama?" "Está feita."
# MYSELF stands for what the robot offered to do, as done by the person: "Abro a janela?" "Eu abro."
# WOULD stands for that verb as a wish: "Quer ir?" "Ia, mas chove."

"yes": >
  sim, claro, claro que sim, pois claro, pois sim, pois então, com certeza, de certeza, com toda a certeza,
  certamente, decerto, sem dúvida, sem dúvida nenhuma, obviamente, evidentemente, naturalmente, é claro, claro está,
  lógico, é lógico, óbvio, é óbvio, é evidente, está visto, afirmativo, positivo, acho que sim, penso que sim,
  creio que sim, julgo que sim, parece que sim, digo que sim, diz que sim, disse que sim, dizem que sim,
  suponho que sim, espero que sim, em princípio sim, disse-lhe que sim, olhe que sim, então não, então não havia de,
  ora não, e de que maneira, e como, e muito, ai não que não, como não, pudera, nem se pergunta,
  nem é preciso perguntar, ainda pergunta, ora se, muito, muita, muitas, muitos, muitíssimo, imenso, imensa, imensas,
  bastante, bastantes, um bocadinho, um bocado, um pouco, um pouquinho, um bocadito, um nadinha, algum, alguma,
  algumas, uhum, hum hum, aham, hã hã, ya, yes, sempre, todos os dias, tudo, todos, todas, todinho, todinha, todinhos,
  tudinho, adoro, adorei, como sempre, como de costume, nunca falho, nunca falto, nunca me esqueço, não falho,
  não falto, quem não SAME, quem é que não SAME, eu mesma, eu mesmo, a própria, o próprio, em pessoa, perfeitamente,
  nem imagina, de ginjeira, não desgosto, e não é pouco, e não foi pouco, SAME, acho que SAME, penso que SAME,
  creio que SAME, julgo que SAME, parece que SAME, claro que SAME, é claro que SAME, com certeza que SAME,
  olhe que SAME, diz que SAME, disse que SAME, pois SAME, se SAME, ora se SAME, então não SAME, ora não SAME,
  ai não que não SAME, como não SAME, então não havia de SAME, então não havia de LATER, não havia de,
  não havia de SAME, não havia de LATER, então não havia de ter, como é que não havia de, porque é que não havia de,
  porque não havia de, já SAME, ainda SAME, até SAME, bem SAME, sempre SAME, SAME de tudo, acabei de LATER,
  acabei agora de LATER, acabei mesmo de LATER, acabei mesmo agora de LATER, acabei agora mesmo de LATER,
  fartei-me de LATER, já disse que sim, já disse que SAME, sempre DONE, não SAME outra coisa, não faço outra coisa,
  SAME que me farto, SAME que me fartei, está PARTICIPLE, estão PARTICIPLE, já está PARTICIPLE, já estão PARTICIPLE,
  já estou PARTICIPLE, ficou PARTICIPLE, e bem PARTICIPLE, ai se SAME, não SAME eu outra coisa, como é que não SAME,
  como é que não me havia de SAME, como não havia de SAME, como não havia de LATER, como é que não havia de LATER,
  quem é que não havia de SAME, não SAME pouco, não SAME eu de outra maneira, quem não, até demais, e de que forma,
  ora pois, pois com certeza, absolutamente, sem falta, toda, inteirinho, inteirinha, o mesmo, a mesma,
  nem queira saber, nem calcula, só um bocadinho, um pedacinho, um poucochinho, um tudo nada, qualquer coisinha,
  às vezes, de vez em quando, volta e meia, graças a deus que sim, infelizmente sim, palavra de honra, juro,
  pode crer, pode ter a certeza, não tenha dúvidas, não haja dúvida, não nego, lá isso SAME, lá isso é verdade, dois,
  duas, três, quatro, cinco, seis, sete, oito, uns poucos, umas poucas, vários, várias, tanto, tanta, todas as noites,
  todas as manhãs, todos os domingos, plenamente, inteiramente, completamente, totalmente, a potes, a valer, à farta,
  porque é que não SAME, acabadinho de LATER, acabadinha de LATER, quando é que não SAME, quando é que eu não SAME,
  dá para SAME, não sou surda, não sou surdo, não sou burra, não sou burro, não sou tola, não sou tolo, não sou parva,
  não sou parvo, as do costume, o do costume, uma ou outra, um ou outro, DONE sim,
  então havia de me esquecer, ia lá esquecer-me, não sou mouca, não sou mouco, nem me diga nada, já vou no segundo,
  já vou na segunda, já vou no terceiro, já vou na terceira, SAME isso, como é que me ia esquecer,
  como é que me havia de esquecer, como me podia esquecer, havia de me esquecer, não vê que sim, não se vê logo,
  não se nota, que remédio tive, que remédio tive eu, que pergunta, é um facto, sem sombra de dúvida,
  com certeza que sim, de certeza absoluta, tenho ideia que sim, tenho a impressão que sim, quer-me parecer que sim,
  a modos que sim, pelos vistos sim, pelos vistos, ao que parece, sim senhor, sim senhora, não me esqueci, não falhei,
  não são poucas, não são poucos, não é pouca, não é pouco

"no": >
  não, nunca, jamais, nada, nadinha, nada de nada, ninguém, nem pensar, nem pense, nem por isso, nem por sombras,
  nem um bocadinho, nem um pouco, nem morta, nem morto, nem pó, nem uma, nem um, nem mais uma, nem mais um,
  nem vivalma, nem vê-lo, nem vê-la, nem pintado, nem sinal, nem sombra, nem de longe, nem que me paguem, nenhum,
  nenhuma, nenhumas, nenhuns, de maneira nenhuma, de modo nenhum, de forma alguma, de modo algum, de maneira alguma,
  de forma nenhuma, de todo, ainda não, ainda nada, até agora nada, até agora não, agora não, hoje não, já não,
  por enquanto não, para já não, por agora não, por ora não, claro que não, é claro que não, pois não, acho que não,
  penso que não, creio que não, julgo que não, parece que não, suponho que não, espero que não, disse que não,
  diz que não, olhe que não, já disse que não, que eu saiba não, que me lembre não, que eu me lembre não,
  isso é que não, não senhor, não senhora, na senhor, na senhora, negativo, nada disso, qual quê, qual nada,
  qual carapuça, que ideia, deus me livre, cruzes, livra, safa, era o que faltava, era só o que faltava,
  era o que mais faltava, isso é que era bom, nunca na vida, longe disso, pelo contrário, antes pelo contrário,
  muito pelo contrário, duvido, não me parece, não creio, esqueci-me, passou-me, varreu-se-me, não tive tempo,
  não consegui, detesto, odeio, detestei, antes fosse, não SAME, na SAME, num SAME, nem SAME, nunca SAME,
  nunca mais SAME, ainda não SAME, ainda nem SAME, já não SAME, acho que não SAME, penso que não SAME,
  creio que não SAME, claro que não SAME, pois não SAME, SAME lá eu, SAME nada, SAME lá agora, SAME agora lá,
  SAME coisa nenhuma, SAME não, SAME uma ova, qual o quê, qual SAME, não WOULD, não LATER, nem LATER, nunca DONE,
  não vou LATER, nem vou LATER, não quero LATER, não vou SAME, não quero SAME, não me apetece SAME, não consigo SAME,
  não posso SAME, não é preciso SAME, não precisa de SAME, escusa de SAME, deixei de SAME, deixei de LATER,
  não consegui LATER, não pude LATER, não quis LATER, não cheguei a LATER, esqueci-me de LATER, ficou por LATER,
  está por LATER, era para LATER, era para ter, queria ter, devia ter, mal SAME, quase SAME, quase não SAME,
  SAME pouco ou nada, pensava que SAME, julgava que SAME, quero lá, gosto lá, gostei lá, gostava lá, preciso lá,
  conheço lá, apetece-me lá, dormi lá, SAME eu lá, SAME cá agora, SAME mas é nada, SAME o tanas, não está PARTICIPLE,
  ainda não está PARTICIPLE, nem sonhar, nem a brincar, nem de graça, nem dado, nem dada, nem amarrado, nem amarrada,
  nem à força, nem pensar nisso, nem lá perto, nem tanto, nem por um decreto, nem gota, nem uma gota, nem ponta,
  nem pinga, nem cheirá-lo, que remédio tenho senão esperar, tudo menos isso, era o que me faltava,
  só me faltava essa, deus me defenda, deus nos livre, longe vá o agouro, o diabo seja surdo, salvo seja,
  que disparate, qual história, qual coisa, está enganada, está enganado, enganou-se, é engano, não tenho ideia disso,
  nicles, népia, nadica, zero, antes SAME, oxalá SAME, ainda estou para LATER, continuo sem LATER, fiquei sem LATER,
  estou sem LATER, sem LATER, não há meio de LATER, não há meio de SAME, não tive tempo de LATER,
  não me deixaram LATER, não me apeteceu LATER, não me apeteceu, não calhou, não pude, não quis, não deu,
  não me lembrei, nem me lembrei, era para, ando para LATER, andava para LATER, fiquei de LATER, quase quase,
  gostava de ter, nunca tinha PARTICIPLE, não tenho PARTICIPLE, porque é que havia de SAME, porque havia de SAME,
  porque é que havia de LATER, como é que havia de SAME, como é que havia de LATER, como havia de LATER,
  quem é que havia de, quem é que consegue, quem é que pode, quem havia de, como quer que, como é que quer que,
  acho mal, não sou de, nunca fui de, já parou, não é verdade, não é isso, não é bem assim, não é assim, não é nada,
  não é bem isso, não foi nada, não sei SAME, ficou de LATER, ficaram de LATER, não dá para SAME, não dá,
  já SAME melhor, já vi melhor, já ouvi melhor, já comi melhor, já comi bem melhor,
  já comi muito melhor, já SAME bem melhor, podia SAME melhor, podia SAME mais, podia ser melhor, podia estar melhor,
  tenho ideia que não, tenho a impressão que não, quer-me parecer que não, pelos vistos não, nem nada que se pareça,
  nem por isso nem por nada, nem um nadinha, nem um bocado, nem uma vez, nem uma única vez, em absoluto não,
  nem de perto, não fui capaz,
  não me deixaram, não me deram, não me trouxeram, foi só um susto, foi só o susto, ainda bem que me lembra,
  já me esquecia, já me ia esquecendo, SAME tudo menos

unsure: >
  não sei, sei lá, já não sei, nem sei, já nem sei, não sei bem, não sei dizer, não lhe sei dizer, não faço ideia,
  não faço a mínima, não faço a menor ideia, sei cá, não me lembro, já não me lembro, nem me lembro, já nem me lembro,
  não me recordo, já não me recordo, lembro-me lá, não me consigo lembrar, não consigo lembrar-me,
  não me estou a lembrar, não estou lembrada, não estou lembrado, não tenho a certeza, não tenho certeza,
  já não tenho a certeza, não tenho bem a certeza, não tenho ideia, não estou certa, não estou certo,
  não estou bem certa, não estou bem certo, talvez, talvez sim, talvez não, se calhar, se calhar sim, se calhar não,
  é capaz, sou capaz, é possível, possivelmente, quem sabe, sabe-se lá, vá-se lá saber, só deus sabe, sabe deus,
  deus é que sabe, depende, conforme, consoante, tem dias, há dias, logo se vê, depois se vê, logo vejo, depois vejo,
  já se vê, vamos ver, veremos, a ver vamos, hei de ver, mais ou menos, assim assim, tanto faz, tanto me faz,
  tanto me dá, tanto se me dá, é-me indiferente, é-me igual, é-me tudo igual, como quiser, como queira, vou andando,
  vai-se andando, vou indo, cá vou andando, cá vamos andando, estou na dúvida, fiquei na dúvida, tenho dúvidas,
  tenho as minhas dúvidas, estou indecisa, estou indeciso, ainda não sei, ainda não decidi, ainda não resolvi,
  ainda não pensei, vou pensar, tenho de pensar, deixe-me pensar nisso, boa pergunta, apanhou-me, não posso garantir,
  não garanto, não prometo, não juro, não reparei, nem reparei, nem sim nem não, nem bem nem mal, nem muito nem pouco,
  pode ser que sim, pode ser que não, sim ou não, sim e não, umas vezes sim, uns dias sim,
  não digo que sim nem que não, não sei se, não sei se SAME, talvez SAME, se calhar SAME, se calhar não SAME,
  SAME ou não, se SAME não, se SAME ou não, nem SAME nem deixei de, nem SAME nem deixo de, nem gostei nem desgostei,
  nem gosto nem desgosto, nem boa nem má, nem bom nem mau, nem frio nem calor, nem carne nem peixe, quero lá saber,
  não dei por isso, não dei fé, não dei conta, não tomei sentido, não tenho presente, não sei ao certo,
  não sei que lhe diga, não sei o que lhe diga, que sei eu, vá lá saber, vai-se lá saber, vá lá a gente saber,
  isso agora, isso é que eu não sei, isso queria eu saber, quem me dera saber, isso gostava eu de saber,
  não posso jurar, não ia jurar, não afianço, não lhe posso dizer, não lhe sei responder, não sei responder,
  logo se verá, depois logo se vê, vou ver, vou a ver, tenho de ver, depois digo, logo digo, já digo,
  ainda estou a pensar, estou a pensar nisso, é conforme, é consoante, é como calhar, como calhar, como entender,
  como achar melhor, a menina é que sabe, o senhor é que sabe, dá-me igual, é igual ao litro, às vezes sim,
  ora sim ora não, uns dias melhor, tenho dias, vai indo, vai andando, cá se vai andando, menos mal nem bem, capaz,
  sou capaz de ter, é capaz de ser, talvez tenha, pode ser que SAME, pode ser que, tanto pode ser, tem alturas,
  há alturas, é às vezes sim, não posso afirmar, nunca me disseram, ninguém me disse, ninguém me avisou,
  não me disseram nada, vai-se vivendo, vai-se indo, é como quiser, é como a menina quiser, como a menina quiser,
  como o senhor quiser, tem horas, deixe ver como, deixe ver se, ainda estou a ver se, terei PARTICIPLE, será que SAME,
  se queres que te diga não sei, não estou a ver bem, não estou segura, não estou seguro, não posso precisar,
  não sei precisar, não lhe garanto, não me pergunte, vou experimentar, nem eu sei, sei lá eu, sei lá bem,
  quem é que sabe, vá lá uma pessoa saber, come-se, comeu-se, escapa, nem por isso nem por aquilo

# They agree with the question, so they mean no after "Não tomou?".
agrees: >
  pois, pois é, pois foi, é verdade, verdade, exato, exacto, exatamente, exactamente, precisamente, justamente,
  isso mesmo, é isso, é isso mesmo, é mesmo isso, é assim mesmo, certo, certíssimo, correto, nem mais, tal e qual,
  é, foi, de facto, realmente, confirmo, acertou, tem razão

# Yes and no to an offer. They do not say whether something has happened.
accepts: >
  pode ser, está bem, está certo, ok, okay, de acordo, concordo, combinado, está combinado, por favor, se faz favor,
  faz favor, faça favor, faça o favor, é favor, era favor, bem preciso, bem precisava, se fizer favor,
  se fizer o favor, com todo o gosto, com muito gosto, com gosto, com prazer, com todo o prazer,
  com muito prazer, de boa vontade, de bom grado, boa ideia, que boa ideia, é boa ideia, ótima ideia, rica ideia,
  porque não, por que não, vamos, vamos lá, vamos a isso, vamos a ele, vamos a ela, vamos nessa, bora, força, venha,
  venha ele, venha ela, venha lá, venha daí, mande vir, vá lá, pode, à vontade, esteja à vontade, quero, aceito, vou,
  apetece-me, sabia-me bem, sabia bem, calhava bem, caía bem, vinha a calhar, vinha mesmo a calhar, dava jeito,
  não digo que não, nunca digo que não, não se diz que não, não recuso, nunca recuso, não me faço rogada,
  não me faço rogado, não me importo, não me importava, não era má ideia, não é má ideia, não era mau,
  não vejo porque não, não tem problema, não há problema, não vejo a hora, por mim tudo bem, seja, que remédio,
  lá terá de ser, tem de ser, se não for incómodo, se não for maçada, se não se importa, se puder ser, já agora,
  parece-me bem, acho bem, perfeito, conte comigo, pode contar comigo, alinho, já não era sem tempo, já tardava,
  até que enfim, estava a ver que não, quando quiser, não perco, estou pronta, estou pronto, quero lá ir, convinha,
  convém, era melhor, é melhor, é capaz de ser melhor, mais vale, já que insiste, se insiste, se quiser fazer o favor,
  não ia mal, não ia nada mal, não vinha mal, não calhava mal, não sabia mal, não caía mal, não era nada mau, ia bem,
  vinha bem, marchava, até marchava, já marchava, dava-me jeito, fazia-me jeito, fazia-me bem, nem é tarde nem é cedo,
  venha de lá, venham, que venha, ande lá, ande, vamos vamos a eles, siga, avance, toca a andar, faça isso, faça lá,
  traga, traga lá, dê cá, deite, bote, fique à vontade, a casa é sua, sirva-se, disponha, está bom, está muito bem,
  pois está bem, pois seja, assim seja, por quem é, por amor de deus, se faz o favor, se não der trabalho,
  se não custar, se houver, se tiver, ficava agradecida, ficava agradecido, com muito agrado, de boa mente,
  não recusava, não dizia que não, não vou dizer que não, quem diz que não, estou por tudo, lá estarei,
  não falto a isso, isso nem se pergunta, bem lembrado, bem pensado, ótima lembrança, valeu, uma só, um só, só uma,
  só um, mais uma, mais um, só mais uma, só mais um, só metade, bebo, provo, pode levar, pode tirar, pode trazer,
  pode pôr, pode entrar, pode vir, pode fazer, serve, serve bem, acho muito bem, acho ótimo, isso é que é falar,
  assim é que é, não faz mal a ninguém, mal não faz, não faz mal nenhum, já não é sem tempo, não é sem tempo, só se for,
  só meio, só meia, só um bocadito, só um golo, só um golinho, só uma pinga, vá lá então, vamos embora, anda lá,
  vá pode ser, era uma boa ideia, seria ótimo, se não te importas, se fazes favor, que bom, ai que bom, que maravilha,
  por mim pode ser, não me oponho, não precisa de perguntar, não precisa de pedir, não tem mal, não me demoro,
  não demoro, não tardo

declines: >
  deixe estar, deixa estar, deixe lá, deixa lá, deixe ficar, espere um bocadinho, espere um bocado, espere um pouco,
  pode ser mais logo, pode ser mais tarde, pode ser amanhã, pode ser depois, pode ficar para, dispenso, passo,
  não é preciso, não é necessário, não precisa, não preciso, não vale a pena, não se incomode, não se mace,
  não me apetece, não quero, não posso, não estou para isso, não estou para aí virada, não estou para aí virado,
  não tenho vontade, não estou com vontade, não tenho paciência, não conte comigo, prefiro não, prefiro ficar,
  prefiro o, prefiro a, prefiro um, prefiro uma, antes quero, antes queria, quero antes, queria antes,
  antes quero ficar, é melhor não, fica para, fico por aqui, mais tarde, mais logo, logo mais, só amanhã, só logo,
  só para a semana, noutra altura, noutro dia, outro dia, talvez mais tarde, talvez mais logo, talvez amanhã,
  talvez depois, talvez noutro dia, já chega, chega, basta, deixe-me em paz, escusa, eu cá me arranjo,
  eu cá me desenrasco, já DONE, DONE agora, DONE há pouco, DONE há bocado, ainda agora DONE, acabei de SAME,
  acabei agora de SAME, estou servida, estou servido, já estou servida, já estou servido, deixe para lá, deixe isso,
  deixe assim, deixe-me estar, deixe-me ficar, deixe-me cá, deixe para depois, deixe para amanhã, para quê,
  para que é isso, não faz falta, não me faz falta, não se dê ao trabalho, não se rale, não se canse,
  não tenha trabalho, não há necessidade, escusado, é escusado, não me convém, não me dá jeito, não me calha,
  não me puxa, não me cheira, não me seduz, não me interessa, não me atrevo, não devo, não estou para aí,
  não estou disposta, não estou disposto, mais valia não, mais vale não, é melhor ficar, é melhor deixar,
  mais vale ficar, acho melhor não, antes não, para a próxima, para outra vez, noutra ocasião, noutra hora,
  hoje passo, desta vez não, gosto mais de, gosto mais da, gosto mais do, gostava mais de, gostava mais da,
  gostava mais do, preferia ficar, preferia não, prefiro estar, já bastou, já me chega, chega bem,
  já tenho que chegue, pare, pare aí, pare lá, por hoje chega, não é caso para, tenho tudo, não me falta nada,
  um momento, vão indo, vão andando, espere mais, não tenho sede, não tenho fome, não tenho apetite,
  não tenho cabeça, não tenho tempo, não te incomodes, não te rales, nem penses, nem penses nisso, nem pense nisso,
  fica para a próxima, fica para outra, obrigada na mesma, obrigado na mesma, agradeço na mesma, vou depois,
  vou mais logo, vou mais tarde, vou passar, vou ficar, prefiro descansar, prefiro dormir

# Yes to an offer, and otherwise no: "Consegue andar?" "Quem me dera."
wishes: >
  quem me dera, quem dera, tomara, tomara eu, era bom, seria bom, era ótimo, queria, gostava, adorava, bem queria,
  bem gostava, isso queria eu

# Yes to an offer, unless a "mas" follows.
would: >
  agradeço, agradecia, agradeço muito, WOULD, até WOULD, bem WOULD, comia, até comia, bebia, até bebia,
  tomava, até ia, já comia, já bebia

# No to an offer, since they have had it.
served: >
  já comi, já bebi, já tomei, já fui, já vi, já li, já ouvi, já joguei, já almocei, já lanchei, já jantei, já tenho,
  acabei de comer, acabei de beber, comi agora, bebi agora, fui agora, fui há bocado, fui há pouco, MYSELF, já MYSELF,
  já falei, falei há bocado, falei há pouco, falei agora

# They want no change: no to an offer, and yes to "Está confortável?".
content: >
  estou bem assim, fico bem assim, está bem assim, assim está bem, estou bem aqui, estou bem como estou, fico bem,
  estou bem obrigada, estou bem obrigado, estou bem, estou muito bem, estou ótimo, estou ótima, assim está bom,
  está bom assim, assim está boa, está boa assim, assim estou bem, aqui estou bem, para já estou bem,
  estou tão bem aqui, está bem como está, estou muito bem aqui, estou muito bem assim

# No, unless they only limit a yes: "Dormi, não muito".
little: >
  não muito, quase nada, pouco ou nada, não muita, não muitas, não tanto, nada de especial, nada por aí além,
  não SAME muito, não SAME muita, não SAME grande coisa, raramente, é raro, por pouco

# Not yet, if the question is whether it has happened.
soon: >
  já vou, já lá vou, vou já, vou agora, é já, é para já, estou a ir, ia agora, ia agora mesmo, ia mesmo agora,
  vou tratar disso, já trato disso, daqui a pouco, daqui a bocado, daqui a nada, daqui a bocadinho, LATER, já LATER,
  vou LATER, já vou LATER, vou já LATER, vou agora LATER, ia LATER, ia agora LATER, ia mesmo agora LATER,
  ia agora mesmo LATER, hei de LATER, ainda vou LATER, tenho de LATER, falta LATER, logo LATER, depois LATER,
  só LATER, estava para LATER, estou para LATER, estou a LATER, vou lá agora, vou lá já, vou já lá, vou agora mesmo,
  estou mesmo para LATER, já ia LATER

waits: >
  estou à espera, ainda estou à espera, continuo à espera, só um minuto, só um instante, só um momento, falta pouco,
  está quase, ainda falta, ainda é cedo, vou para a semana, vou amanhã, vou logo, é amanhã, é para a semana

# Yes, if the question is whether it has happened.
did: >
  já, já está, já cá canta, já cá cantam, está feito, está tratado, já foi, já marchou, já lá vai, há bocado,
  há bocadinho, há pouco, agora mesmo, ainda agora, logo de manhã, logo de manhãzinha, há que tempos, acabei agora,
  acabei agora mesmo, acabei mesmo agora, há muito, há muito tempo, há horas, há um bocado, há um bocadinho,
  há bocadito, agorinha, agorinha mesmo, logo cedo, de manhãzinha, já lá está, já lá estão, já cá está, já cá estão,
  já foram, já lá vão, já marcharam, já despachei, já tratei disso, feito, logo cedinho, cedinho, de manhã cedo,
  logo ao acordar, há uma hora, há meia hora, há minutos, há instantes

# How they are. What that means depends on what was asked: see meanings.yaml.
well: >
  bem, muito bem, tão bem, sinto-me bem, ótimo, ótima, lindamente, tudo bem, está tudo bem, uma maravilha,
  às mil maravilhas, que nem uma, que nem um, como um, como uma, como um anjo, como uma pedra, como um bebé, melhor,
  melhorzinho, melhorzinha, estou melhor, muito melhor, bem melhor, já passou, não me queixo, não me posso queixar,
  não posso queixar-me, não tenho razão de queixa, nada mal, menos mal, uma delícia, nunca estive melhor,
  não podia estar melhor, SAME bem, SAME muito bem, SAME tão bem, SAME melhor, SAME ótima, SAME ótimo, não SAME mal,
  não SAME nada mal, não SAME mau, não SAME má, não SAME nada mau, não SAME nada má, nunca SAME tão bem,
  nunca DONE tão bem, nunca DONE melhor, não podia ser melhor, não podia ter sido melhor,
  não podia ter corrido melhor, melhor era impossível, melhor não podia ser, SAME uma maravilha, SAME uma delícia,
  SAME lindamente, SAME que nem um, SAME que nem uma, SAME como um, SAME como uma, impecável, um espetáculo,
  um regalo, um mimo, uma beleza, uma categoria, cinco estrelas, estou fina, estou fino, estou rija, estou rijo,
  tudo em ordem, está ótimo, está ótima, já passaram, não me dói, não me dói nada, não tenho queixas, não há novidade

unwell: >
  mal, muito mal, tão mal, pior, cada vez pior, na mesma, péssimo, péssima, pessimamente, estou mal, estou pior,
  sinto-me mal, não estou bem, não estou nada bem, não me sinto bem, uma desgraça, horrível, uma porcaria,
  não preguei olho, nem preguei olho, dói-me, doem-me, nem me fale, estou que não posso, estou que nem posso,
  já estive melhor, SAME mal, SAME muito mal, SAME tão mal, SAME pior, SAME muito pior, SAME pessimamente,
  SAME muito pouco, SAME pouco, SAME na mesma, SAME aos bocados, não podia estar pior, não podia ser pior,
  de mal a pior, uma miséria, uma lástima, um horror, um inferno, um martírio, uma tristeza, SAME uma desgraça,
  SAME uma porcaria, SAME uma miséria, SAME uma tristeza, SAME aos soluços, SAME aos bochechos, já tive dias melhores,
  já tive melhores dias, já não posso com, não posso mais, não aguento mais, já não aguento

# They take back what came before.
corrects: >
  afinal, aliás, quer dizer, quero dizer, ou melhor, ou antes, minto, mentira, estou a mentir, espere, espera,
  espere lá, espere aí, pensando bem, pensando melhor, enganei-me, que digo eu, mudei de ideias, agora me lembro,
  já me lembro, agora que penso, está bem pronto, vá pronto

# They are passed over.
filler: >
  qual, ah, ai, oh, ó, eh, hum, hã, ui, ora, ora bem, olhe, olha, olhe que, então, pronto, vá, eu, cá, lá, e, isso,
  a isso, hoje, agora, por acaso, sabe, menina, minha menina, filha, minha filha, filho, querida, minha querida,
  amor, senhor, senhora, minha senhora, obrigado, obrigada, obrigadinho, obrigadinha, muito obrigado,
  muito obrigada, muito agradecida, muito agradecido, graças a deus, valha-me deus, se deus quiser, meu deus,
  felizmente, infelizmente, credo, ora essa, homem, mulher, robô, pá, desculpe, sinceramente, francamente,
  para dizer a verdade, para ser franca, para ser franco, na verdade, deixe ver, deixe cá ver, ainda, também, a mim,
  por mim, que, bom dia, boa tarde, boa noite, olá, para mim, cá para mim, rapariga, rapaz, moça, amigo, meu amigo,
  meu filho, meu querido

# No answer, though it begins like one.
none: >
  não percebi, não ouvi, não entendi, não estou a perceber, não oiço, não ouço, não a ouvi, não o ouvi, não sei onde,
  não sei dele, não sei dela, não sei deles, não sei delas, não sei do, não sei da, não sei dos, não sei das,
  não se preocupe, não se esqueça, não faz mal, como disse, como assim, muito gosto, sempre que, já viu,
  já reparou, não apanhei, não me diga, nem de propósito, não é que, não tarda, não viu, não acha, não se importa de,
  não há nada como, não só
