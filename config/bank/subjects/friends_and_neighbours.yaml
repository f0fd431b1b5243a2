# Subjects of conversation: friends and neighbours. Model-written.
friends:
  words: amigos, amigas, amizade, amizades, amiguinhos, amiguinhas
  say:
    - Tinha um grupo de amigos que andava sempre junto.
    - As minhas amigas são poucas, mas boas.
    - Fiz muita amizade lá, né.
  remarks:
    - As amizades marcam cada tempo da vida.
    - É com o tempo que se conhecem os amigos.
  past:
    - O que é que mais valoriza numa amizade?
    - Que amizade lhe deixou mais marca?
    - Onde costumavam juntar-se os amigos?
  present:
    - Qual é a sua amizade mais antiga?
    - O que gosta de fazer entre amigos?
  sad:
    - Que amizade lhe tem valido nas horas más?
man_friend:
  words: um amigo, meu amigo, amigo meu, melhor amigo, grande amigo, meu compadre
  unless: muito meu amigo, tão meu amigo, olhe meu amigo, olha meu amigo, ó meu amigo
  say:
    - Tinha um amigo que era como um irmão.
    - O meu compadre nunca me faltou.
    - Aí um amigo meu me chamou pra ir lá.
  remarks:
    - Um bom amigo vale muito.
    - Com um amigo, juntam-se muitas histórias.
  past:
    - Como conheceu esse amigo?
    - Que história tem com esse amigo?
    - Onde se encontrava com esse amigo?
  present:
    - Como conheceu esse amigo?
    - O que é que mais aprecia nesse amigo?
  sad:
    - Quer falar-me um pouco desse amigo?
woman_friend:
  words: uma amiga, minha amiga, amiga minha, melhor amiga, grande amiga, minha comadre
  unless: muito minha amiga, tão minha amiga, olhe minha amiga, olha minha amiga, ó minha amiga
  say:
    - A minha melhor amiga morava na porta ao lado.
    - Tenho aqui uma amiga com quem converso muito.
    - Aí uma amiga minha me indicou, né.
  remarks:
    - Uma boa amiga vale muito.
    - Com uma amiga, partilha-se muita coisa.
  past:
    - Como conheceu essa amiga?
    - Que história tem com essa amiga?
    - Onde se encontrava com essa amiga?
  present:
    - Como conheceu essa amiga?
    - De que gosta de conversar com essa amiga?
  sad:
    - Quer falar-me um pouco dessa amiga?
neighbours:
  words: vizinho, vizinha, vizinhos, vizinhas, vizinhança
  unless: aldeia vizinha, terra vizinha, cidade vizinha, país vizinho, aldeias vizinhas, cidades vizinhas, freguesia vizinha
  say:
    - Os vizinhos eram como família, a porta estava sempre aberta.
    - A minha vizinha vinha todas as tardes dar dois dedos de conversa.
    - A vizinhança toda se conhecia, né.
  remarks:
    - Os vizinhos contam muito no dia a dia.
    - Porta com porta, acaba-se por conhecer as pessoas.
  past:
    - Como era o convívio entre vizinhos, onde morava?
    - Em que é que os vizinhos se ajudavam?
    - De que vizinho ou vizinha se lembra melhor?
  present:
    - Como se dá com a vizinhança?
    - O que faz um bom vizinho, para si?
helping_one_another:
  event: true
  words: ajudavam se, ajudávamo nos, se ajudava, se ajudavam, um ajudava o outro, ajudar uns aos outros, entreajuda, mutirão, solidariedade, toda a gente ajudava, todo mundo ajudava
  say:
    - Naquele tempo as pessoas ajudavam-se umas às outras.
    - Havia muita entreajuda, hoje para mim, amanhã para ti.
    - Um ajudava o outro, fazia mutirão.
  remarks:
    - Uma mão lava a outra.
    - Com muitos braços, tudo pesa menos.
  past:
    - Quem é que estava sempre pronto a dar uma mão?
    - Como se retribuía a ajuda recebida?
    - Que ajuda nunca mais esqueceu?
  present:
    - Onde é que ainda vê as pessoas ajudarem-se?
    - Que ajuda nunca mais esqueceu?
was_helped:
  event: true
  words: ajudou me muito, me ajudou muito, ajudaram me muito, me ajudaram muito, deu me a mão, me deu a mão, devo lhe muito, devo muito a, me acolheu, acolheram me, me acolheram, valeu me
  say:
    - Foi uma senhora que me deu a mão quando mais precisei.
    - Devo muito a esse homem.
    - Ela me ajudou muito naquela época.
  remarks:
    - Uma ajuda na hora certa não se esquece.
    - Há gestos que ficam para a vida.
  past:
    - Que diferença fez essa ajuda na sua vida?
    - O que gostava de dizer a quem lhe deu essa ajuda?
    - Teve ocasião de retribuir essa ajuda?
helping_others:
  event: true
  words: gosto de ajudar, gostava de ajudar, ajudar os outros, ajudar as pessoas, ajudar o próximo, ajudei muita gente, voluntariado, trabalho voluntário, fazer o bem
  say:
    - Sempre gostei de ajudar os outros.
    - Fiz voluntariado no hospital muitos anos.
    - Eu gosto de ajudar as pessoas, sabe.
  remarks:
    - Quem ajuda também recebe.
    - Há sempre quem precise de uma mão.
  past:
    - De onde lhe veio essa vontade de ajudar?
    - Que ajuda lhe deu mais gosto dar?
    - O que aprendeu a ajudar os outros?
  present:
    - De onde lhe vem essa vontade de ajudar?
    - O que sente quando consegue ajudar alguém?
everyone_knew_everyone:
  event: true
  words: toda a gente se conhecia, todo mundo se conhecia, todos se conheciam, conhecíamo nos todos, chave na porta, conhecia toda a gente, conhecia todo mundo, todo mundo se conhece
  say:
    - Lá toda a gente se conhecia, deixava-se a chave na porta.
    - Eu conhecia toda a gente da minha rua.
    - Era pequeno, todo mundo se conhecia.
  remarks:
    - Assim ninguém é um estranho.
    - Num meio pequeno, cada cara tem nome.
  past:
    - O que tinha de bom conhecerem-se todos?
    - Onde se juntavam as pessoas para conversar?
    - Quem era a figura mais conhecida da terra?
  present:
    - O que tem de bom conhecerem-se todos?
    - Quem é a figura mais conhecida da terra?
lost_touch:
  event: true
  words: perdi o contacto, perdi o contato, perdemos o contacto, perdemos o contato, nunca mais o vi, nunca mais a vi, nunca mais soube, nunca mais nos vimos, perdi o rasto
  say:
    - Ela foi para o Brasil e nunca mais a vi.
    - Com os anos perdemos o contacto.
    - Nunca mais soube dele, sabe.
  remarks:
    - A vida leva cada um para seu lado.
    - Há pessoas que ficam na lembrança, mesmo sem notícias.
  past:
    - O que gostava de dizer, se houvesse um reencontro?
    - Que lembrança guarda de antes de perderem o contacto?
    - Chegou a tentar saber notícias?
reunion:
  event: true
  words: reencontrei, reencontro, reencontrámo nos, voltei a encontrar, voltámos a ver nos, nos reencontramos
  say:
    - Reencontrei uma colega ao fim de cinquenta anos.
    - Foi um reencontro de muitas lágrimas.
    - Depois de anos nos reencontramos, né.
  remarks:
    - Um reencontro traz muita coisa de volta.
    - Depois de tanto tempo, há muito que contar.
  past:
    - O que sentiu nesse reencontro?
    - De que falaram nesse reencontro?
    - Reconheceram-se logo, ao reencontrarem-se?
gossip:
  words: mexericos, coscuvilhice, coscuvilheira, coscuvilheiras, fofoca, fofocas, má língua, más línguas, falatório, bisbilhotice
  say:
    - Na aldeia havia muito falatório, sabia-se tudo.
    - Não gosto de mexericos, fico no meu canto.
    - Cidade pequena tem muita fofoca, né.
  remarks:
    - Quem conta um conto acrescenta um ponto.
    - O falatório corre mais depressa do que a verdade.
  past:
    - Como é que se lidava com o falatório?
    - Que coisas davam que falar, nesse tempo?
    - Por onde corriam os mexericos?
  present:
    - Como é que lida com o falatório?
    - Acha que hoje há mais ou menos mexericos?
