# Subjects of conversation: new machines in people's lives. Model-written.
first_radio:
  event: true
  words: primeiro rádio, primeira telefonia, telefonia, rádio a pilhas, rádio de pilha, rádio de válvulas, único rádio, comprou um rádio
  say:
    - O meu pai comprou um rádio e vinham os vizinhos ouvir.
    - Ao serão ficávamos à volta da telefonia.
    - A gente só tinha um rádio de pilha.
  remarks:
    - O rádio trouxe o mundo para dentro de casa.
    - Um rádio em casa era uma grande novidade.
  past:
    - Que músicas gostava de ouvir no rádio, nesse tempo?
    - Quem se juntava para ouvir o rádio?
    - Que vozes da rádio lhe ficaram no ouvido?
first_television:
  event: true
  words: primeira televisão, única televisão, televisão a preto e branco, televisão preto e branco, não havia televisão, não tinha televisão, não tínhamos televisão, apareceu a televisão, chegou a televisão, televisão a cores
  say:
    - A primeira televisão da aldeia foi a do café.
    - Não tínhamos televisão, íamos ver a casa da vizinha.
    - Quando chegou a televisão, era preto e branco.
  remarks:
    - A televisão mudou os serões de toda a gente.
    - Ao princípio, a televisão era um espanto.
  past:
    - O que gostava mais de ver, nos começos da televisão?
    - Como se passavam os serões antes da televisão?
    - Que programas juntavam mais gente à frente da televisão?
first_telephone:
  event: true
  words: primeiro telefone, único telefone, não havia telefone, não havia telefones, não tinha telefone, não tínhamos telefone, cabine telefónica, posto público, orelhão, não havia telemóveis
  say:
    - O único telefone da terra era o da mercearia.
    - Não havia telefone, mandava-se recado.
    - A gente ligava do orelhão, com ficha.
  remarks:
    - Falar com quem estava longe não era fácil.
    - Dantes, um telefonema era um acontecimento.
  past:
    - Como se sabia de quem estava longe, antes do telefone?
    - Para que ocasiões se guardava um telefonema?
    - Como foi ter telefone em casa pela primeira vez?
first_appliances:
  event: true
  words: primeiro frigorífico, primeira geladeira, não havia frigorífico, não havia frigoríficos, não tinha geladeira, primeira máquina de lavar, não havia máquina de lavar, ferro a carvão, ferro de brasas, ferro a brasa
  say:
    - Não havia frigorífico, punha-se a bebida no poço.
    - A primeira máquina de lavar foi um descanso.
    - Passava roupa com ferro a brasa.
  remarks:
    - As máquinas tiraram muito peso à lida da casa.
    - Sem máquinas, a lida da casa levava o dia.
  past:
    - Sem as máquinas de hoje, o que dava mais trabalho em casa?
    - Que máquina fez mais diferença lá em casa?
    - Quem se habituou mais depressa às máquinas novas?
computers:
  words: computador, computadores, informática, internet, tablet, facebook, redes sociais, tecnologia, tecnologias
  say:
    - Quando vieram os computadores tive de aprender tudo de novo.
    - Os meus netos estão sempre na internet.
    - Hoje é tudo no computador, a tecnologia mudou tudo.
  remarks:
    - A tecnologia mudou muita coisa em poucos anos.
    - Hoje quase tudo passa pelos computadores.
  past:
    - O que mudou quando apareceram os computadores?
    - Como foi o primeiro contacto com um computador?
    - Como se faziam as coisas antes dos computadores?
  present:
    - O que mais lhe faz espécie nestas novas tecnologias?
    - O que acha que se ganhou com os computadores?
    - E o que se perdeu, com tanta tecnologia?
mobile_phone:
  words: telemóvel, telemóveis, celular, celulares, smartphone, whatsapp
  say:
    - Deram-me um telemóvel, mas só sei atender.
    - Os novos não largam o telemóvel.
    - Hoje todo mundo tem celular.
  remarks:
    - Os telemóveis mudaram a maneira de conversar.
    - Hoje o telemóvel anda em quase todos os bolsos.
  past:
    - Como foi habituar-se ao telemóvel?
    - Como se combinavam as coisas antes dos telemóveis?
    - Quem lhe mostrou como funcionava um telemóvel?
  present:
    - Para que acha que um telemóvel dá mais jeito?
    - Acha que os telemóveis aproximam ou afastam as pessoas?
