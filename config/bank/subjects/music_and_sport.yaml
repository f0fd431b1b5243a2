# Subjects of conversation: music, dancing and sport. Model-written.
music:
  words: música, músicas, canção, canções, discos, gira discos, cantor, cantora
  unless: banda de música
  say:
    - Gosto muito de ouvir música.
    - As canções de antigamente tinham outra letra.
    - Tinha uma música que tocava sempre no rádio.
  remarks:
    - A música traz muita coisa à lembrança.
    - Há músicas que ficam no ouvido a vida toda.
  past:
    - Que música lhe ficou desse tempo?
    - Onde se ouvia música, nesse tempo?
    - Que cantores gostava de ouvir?
  present:
    - Que música lhe traz melhores lembranças?
    - Qual é a voz que mais gosta de ouvir cantar?
singing:
  words: cantar, cantava, cantávamos, cantavam, cantei, cantiga, cantigas, no coro, grupo coral, desgarrada, cante alentejano, ao desafio, cantoria, modinhas, canta + bem
  unless: um canto, no canto, num canto, ao canto, do canto, meu canto, cada canto
  say:
    - Andávamos sempre a cantar no campo.
    - Cantei muitos anos no coro da igreja.
    - A minha mãe cantava enquanto lavava a roupa.
  remarks:
    - Uma cantiga faz companhia a qualquer hora.
    - As cantigas passam de boca em boca.
  past:
    - Que cantigas se cantavam mais?
    - Quem tinha a voz mais bonita para cantar?
    - Como se aprendiam as cantigas?
  present:
    - Qual é a cantiga que lhe vem mais à cabeça?
    - Gosta mais de cantar ou de ouvir cantar?
fado:
  words: fado, fados, fadista, fadistas, guitarra portuguesa, marceneiro + fado, carlos do carmo, mariza
  unless: o Fadista + cão, o Fadista + rafeiro, chamado Fadista + cão, chamado Fadista + rafeiro
  say:
    - Gosto muito de ouvir um fado.
    - O meu tio cantava o fado nas tabernas.
    - Fomos uma noite a uma casa de fados.
  remarks:
    - O fado diz muito em poucos versos.
    - O fado pede silêncio para se ouvir.
  past:
    - Que fado lhe ficou no coração?
    - Onde se ouvia fado, nesse tempo?
    - Que fadistas gostava de ouvir?
  present:
    - O que sente quando ouve um fado?
    - Prefere o fado triste ou o corrido?
amalia:
  words: amália rodrigues, ouvir + amália, amália + cantar, amália + cantava, amália + fado, amália + voz, gosto + amália, como a amália
  say:
    - Não há voz como a da Amália.
    - Uma vez vi a Amália a cantar.
    - Gosto de ouvir a Amália Rodrigues.
  remarks:
    - A Amália levou o fado ao mundo inteiro.
    - A voz da Amália conhece-se logo.
  past:
    - Que fado da Amália lhe toca mais?
    - O que sentia ao ouvir a Amália?
    - O que se dizia da Amália, nesse tempo?
  present:
    - Que fado da Amália lhe toca mais?
    - O que tem a voz da Amália de tão especial?
instruments:
  words: acordeão, concertina, sanfona, guitarra, viola, violão, cavaquinho, piano, violino, bandolim, gaita, realejo, concertinas, harmónica, adufe, bombo
  say:
    - O meu pai tocava concertina nas festas.
    - Aprendi a tocar viola de ouvido.
    - Meu tio tinha uma sanfona.
  remarks:
    - Onde alguém toca, junta-se logo gente.
    - Tocar um instrumento pede ouvido e treino.
  past:
    - Em que ocasiões se tocava esse instrumento?
    - Aprendia-se a tocar de ouvido ou com mestre?
    - Tocava-se nas festas, ou só em casa?
  present:
    - Que música gosta mais de ouvir tocar?
    - Chegou a aprender a tocar alguma coisa?
brass_band:
  words: filarmónica, banda de música, banda da terra, na banda + tocava, a banda + tocar, coreto, fanfarra, clarinete, trompete
  say:
    - O meu irmão tocava clarinete na filarmónica.
    - A banda vinha tocar no coreto.
    - Gostava de ver passar a banda de música.
  remarks:
    - Festa com banda é outra festa.
    - Numa banda tocam juntos novos e velhos.
  past:
    - Como ficava a rua quando a banda tocava?
    - Em que festas tocava a banda?
    - Como era a farda dos músicos?
  present:
    - O que gosta mais de ouvir numa banda?
    - Havia banda na sua terra?
folk_group:
  words: rancho folclórico, ranchos folclóricos, no rancho + dançava, no rancho + andei, no rancho + dancei, folclore, o vira, corridinho, fandango, malhão
  say:
    - Andei no rancho da minha terra muitos anos.
    - Ontem veio cá um rancho folclórico.
    - Ninguém dançava o vira como a minha irmã.
  remarks:
    - Cada terra tem as suas modas e os seus trajes.
    - Os ranchos guardam as danças de outros tempos.
  past:
    - Qual era a dança mais bonita do rancho?
    - Que modas se dançavam na sua terra?
    - Que instrumentos acompanhavam o rancho?
  present:
    - O que gosta mais de ver num rancho?
    - Que modas se dançam na sua terra?
dancing:
  words: dançar, dançava, dançávamos, dancei, dançámos, dança, valsa, tango, forró, pé de dança, bailar
  say:
    - Eu gostava era de dançar.
    - Dançávamos até de madrugada.
    - Ainda ontem dancei uma valsa na festa.
  remarks:
    - A dançar, ninguém dá pelas horas.
    - Cada pessoa tem o seu jeito de dançar.
  past:
    - Que música puxava mais para dançar?
    - Quem era o melhor par para dançar?
    - Como se aprendia a dançar, nesse tempo?
  present:
    - Que música lhe dá mais vontade de dançar?
    - O que faz um bom par de dança?
football:
  words: futebol, jogar à bola, jogava à bola, jogávamos à bola, jogar bola, jogava bola, ver a bola, golo, golos, estádio, guarda redes, seleção + jogo, ronaldo, jogo + bola, relato + bola, joga à bola
  say:
    - Ao domingo ia sempre ver o futebol.
    - Jogávamos à bola no largo até ser noite.
    - Hoje há jogo da seleção.
  remarks:
    - O futebol dá sempre conversa.
    - O futebol mexe com muita gente.
  past:
    - Que jogo de futebol lhe ficou na memória?
    - Como era o futebol nesse tempo?
    - Que jogador admirava mais?
  present:
    - Como nasceu o seu interesse pelo futebol?
    - O que lhe dá mais gosto ver num jogo de futebol?
    - Qual foi o melhor jogador que viu jogar?
benfica:
  words: do benfica, o benfica, pelo benfica, ao benfica, benfiquista, benfiquistas, eusébio, estádio da luz
  say:
    - Sou do Benfica desde pequenino.
    - Ainda vi jogar o Eusébio.
    - Ontem jogou o Benfica.
  remarks:
    - O Benfica, o clube do Eusébio.
    - O Benfica tem adeptos em todo o lado.
  past:
    - Que jogo do Benfica lhe ficou na memória?
    - Com quem acompanhava os jogos do Benfica?
    - Chegou a ir ao Estádio da Luz?
  present:
    - Como vive os dias em que joga o Benfica?
    - Na sua família, quem torce pelo Benfica?
sporting:
  words: sporting, sportinguista, sportinguistas, cinco violinos, estádio de alvalade
  say:
    - Lá em casa éramos todos do Sporting.
    - O meu neto é sportinguista ferrenho.
    - Logo à noite joga o Sporting.
  remarks:
    - O Sporting, o clube dos Cinco Violinos.
    - O Sporting tem adeptos muito fiéis.
  past:
    - Que jogo do Sporting lhe ficou na memória?
    - Com quem acompanhava os jogos do Sporting?
    - Chegou a ver o Sporting em Alvalade?
  present:
    - Como vive os dias em que joga o Sporting?
    - Na sua família, quem torce pelo Sporting?
fc_porto:
  words: futebol clube do porto, fc porto, portista, portistas, estádio das antas, estádio do dragão, o porto ganhou, o porto perdeu, o porto joga, joga o porto, pinto da costa
  say:
    - Sou portista de coração.
    - O Porto ganhou ontem.
    - Ia com o meu pai ao estádio das Antas.
  remarks:
    - O Porto já foi duas vezes campeão europeu.
    - O Porto tem adeptos de muita garra.
  past:
    - Que jogo do Porto lhe ficou na memória?
    - Com quem acompanhava os jogos do Porto?
    - Chegou a ver o Porto nas Antas?
  present:
    - Como vive os dias em que joga o Porto?
    - Na sua família, quem torce pelo Porto?
other_sport:
  words: desporto, esporte, hóquei, ciclismo, volta a portugal, atletismo, basquetebol, basquete, andebol, voleibol, vôlei, joaquim agostinho
  say:
    - Ouvíamos o hóquei em patins pela rádio.
    - Ia ver passar a Volta a Portugal.
    - Em novo fiz muito desporto.
  remarks:
    - O desporto pede treino e persistência.
    - Cada desporto tem a sua arte.
  past:
    - Que momento desse desporto lhe ficou na memória?
    - Como nasceu o interesse por esse desporto?
    - Que atletas admirava?
  present:
    - O que lhe agrada mais nesse desporto?
    - Gosta mais de desporto ao vivo ou na televisão?
swimming:
  words: nadar, nadava, nadávamos, natação, piscina, mergulhar, mergulhos
  say:
    - Aprendi a nadar no rio, com os outros rapazes.
    - Ia à piscina duas vezes por semana.
    - A gente nadava a tarde inteira.
  remarks:
    - Dentro de água, o corpo fica leve.
    - Nadar pede confiança na água.
  past:
    - Onde se ia nadar, nesse tempo?
    - Qual era o melhor sítio para nadar?
    - Alguma vez apanhou um susto na água?
  present:
    - Como se sente dentro de água?
    - Prefere nadar no mar, no rio ou na piscina?
angling:
  words: pescar, pescaria, cana de pesca, ia à pesca, ir à pesca, íamos à pesca, anzol, isco, trutas
  say:
    - Ao domingo ia à pesca com o meu cunhado.
    - Gostava de pescar trutas no rio.
    - A gente fazia pescaria todo fim de semana.
  remarks:
    - A pesca ensina a ter paciência.
    - Na pesca, nunca se sabe o que vem.
  past:
    - Que peixe se apanhava mais?
    - Qual era o segredo para o peixe picar?
    - Quem cozinhava o que vinha da pesca?
  present:
    - O que lhe agrada mais na pesca?
    - Qual é a melhor hora para pescar?
no_interest_in_football:
  event: true
  words: não gosto de futebol, não ligo ao futebol, não ligo a futebol, nunca gostei de futebol, nunca liguei ao futebol, não percebo nada de futebol
  say:
    - Eu não ligo ao futebol.
    - Nunca gostei de futebol, isso era com o meu marido.
    - Não percebo nada de futebol.
  remarks:
    - O futebol não é para todos os gostos.
    - Há muito mais com que passar o tempo.
  past:
    - Em vez do futebol, com que gostava de se entreter?
  present:
    - Em vez do futebol, com que gosta de se entreter?
    - Na sua família há quem ligue ao futebol?
