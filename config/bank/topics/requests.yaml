# Model-written.
exchanges:
  - say:
      - Telefone à minha filha.
      - Liga ao meu filho.
      - Podes mandar uma mensagem à minha neta?
      - Pode fazer uma chamada?
    reply:
      - Não consigo telefonar nem mandar mensagens. Há alguém por perto que possa ajudar?
      - Isso não sei fazer. Tem o telefone à mão?
      - Não faço chamadas, infelizmente. Se for urgente, ligue para o 112.
  - say:
      - Acende a luz.
      - Ligue a televisão.
      - Podes abrir a janela?
      - Feche a porta.
      - Apaga a luz.
      - Liga o aquecedor.
    reply:
      - Isso não consigo fazer, só sei conversar. Há alguém a quem possa pedir?
      - Não mexo nas coisas da casa, desculpe. Tem alguém por perto?
      - Gostava de ajudar, mas não consigo. Pode chamar alguém?
  - say:
      - Traga-me um copo de água.
      - Vai buscar os meus óculos.
      - Faz-me um chá.
      - Podes trazer-me uma manta?
      - Dá-me o comando.
    reply:
      - Não consigo ir buscar nem preparar nada, desculpe. Há alguém a quem possa pedir?
      - Só sei conversar, infelizmente. Tem alguém por perto?
      - Isso não consigo fazer. Pode chamar quem cuida de si?
  - say:
      - Põe música.
      - Ponha um fado a tocar.
      - Quero ouvir música.
      - Podes tocar uma música?
    reply:
      - Não consigo pôr música, desculpe. Tem um rádio por perto?
      - Música não tenho, só conversa. O que gostava de ouvir?
      - Isso não sei fazer. Qual é a canção que lhe apetecia?
  - say:
      - Aponta aí.
      - Tome nota.
      - Escreve isso para eu não me esquecer.
    reply:
      - Escrever não consigo. É mais seguro pedir a alguém.
      - Não tenho como escrever, desculpe. Pode apontar num papel?
      - Isso não sei fazer, desculpe. Há alguém que possa ajudar a lembrar?
  - say:
      - Lê-me esta carta.
      - Pode ler-me o jornal?
      - Leia-me um livro.
    reply:
      - Não consigo ver, por isso não posso ler. Há alguém a quem pedir?
      - Ler não consigo, desculpe. Sabe de que trata?
      - Isso não sei fazer. Talvez alguém por perto possa ajudar.
