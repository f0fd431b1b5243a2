# Model-written.
follow_ups:
  question:
    - Isso não sei dizer. O melhor é perguntar a quem cuida da sua saúde.
    - Não sei responder com segurança. O centro de saúde ou o SNS 24 podem ajudar.
  neutral:
    - Estou a ouvir. E como se tem sentido?
    - Quer contar-me mais? De saúde não dou conselhos, mas ouço com gosto.
    - Tem quem ajude com essas coisas?
  good:
    - Ainda bem! Como se sente agora?
    - É bom saber isso. Conte-me mais.
    - Que bom. É um descanso, não é?
  bad:
    - Lamento. Quer falar sobre isso?
    - Isso preocupa. Tem alguém que ajude?
    - Compreendo que custe. Estou aqui para ouvir.
words: médico doutor consulta hospital análises exame comprimido remédio medicamento medicação farmácia operação fisioterapia dentista vacina tensão
exchanges:
  - say:
      - Vou ao médico.
      - Tenho uma consulta amanhã.
      - Hoje tenho consulta.
      - Vou ao centro de saúde.
      - Tenho de ir ao hospital.
      - Vou ao dentista.
      - Tenho de marcar uma consulta.
      - O médico vem cá.
    reply:
      - Oxalá corra bem. Vai alguém consigo?
      - Já pensou no que quer perguntar?
      - Que corra tudo bem. Como se sente com isso?
  - say:
      - Fui ao médico.
      - Tive consulta hoje.
      - Vim agora do hospital.
      - O médico veio ver-me.
      - Fui ao dentista.
      - Fui ao hospital.
    reply:
      - E como correu?
      - E o que lhe disseram?
      - Ficou com as dúvidas esclarecidas?
  - say:
      - O médico disse que está tudo bem.
      - As análises estão boas.
      - A consulta correu bem.
      - A tensão está boa.
      - O doutor disse que estou ótima.
    reply:
      - Que boa notícia! É um alívio, não é?
      - Ainda bem! Já contou a alguém?
      - Ótimo! Oxalá continue assim.
    mood: good
  - say:
      - As análises não estão boas.
      - O médico deu-me más notícias.
      - A consulta correu mal.
    reply:
      - Sinto muito. Quer falar do que lhe disseram?
      - Isso preocupa. Tem alguém que acompanhe o assunto consigo?
      - Lamento. Como se está a sentir?
    mood: bad
  - say:
      - Vou fazer análises.
      - Tenho de fazer um exame.
      - Estou à espera dos resultados.
      - Vou tirar sangue.
    reply:
      - Oxalá esteja tudo bem. Como se sente?
      - A espera é o que mais custa. Tem companhia para isso?
      - Que corra pelo melhor. Quer falar do assunto?
  - say:
      - Vou ser operada.
      - Tenho uma operação marcada.
      - Vou ser operado às cataratas.
    reply:
      - Oxalá corra tudo bem. Como se sente com isso?
      - É natural pensar muito nisso. Quem vai consigo?
      - Desejo que corra pelo melhor. Já lhe explicaram tudo?
  - say:
      - Fui operada.
      - Estive internado.
      - Fui operado ao joelho.
      - Estive no hospital.
    reply:
      - E como tem sido a recuperação?
      - Não deve ter sido fácil. Como se sente agora?
      - E teve quem ajudasse?
  - say:
      - Já tomei os comprimidos.
      - Tomei os remédios.
      - Já tomei a medicação.
    reply:
      - Muito bem. E como se sente?
      - Está tratado, então. O que vai fazer agora?
      - Certo. Como está a correr o dia?
  - say:
      - Tenho de tomar os comprimidos.
      - Vou tomar o remédio.
      - Está na hora da medicação.
    reply:
      - Vá com calma, e siga o que o médico indicou.
      - Trate disso, que eu espero.
      - Com certeza. Tem quem ajude com isso?
  - say:
      - Esqueci-me de tomar os comprimidos.
      - Não sei se tomei o remédio.
      - Não tomei a medicação.
      - Já tomei os comprimidos hoje?
    reply:
      - Isso não consigo saber nem aconselhar. Antes de tomar, pergunte a quem cuida de si ou ao SNS 24.
      - Na dúvida, fale com o enfermeiro ou o farmacêutico.
      - O mais seguro é perguntar já a quem trata da sua medicação.
    mood: bad
  - say:
      - Tomo muitos comprimidos.
      - Estou farta de remédios.
      - Não gosto de tomar comprimidos.
    reply:
      - Compreendo que canse. Já disse isso ao médico?
      - Não é fácil. Tem quem ajude a organizar tudo?
      - É uma maçada. Antes de mudar alguma coisa, fale com o médico.
    mood: bad
  - say:
      - Que remédio devo tomar?
      - O que posso tomar para as dores?
      - Para que serve este comprimido?
      - Isto será grave?
      - O que é bom para a tosse?
    reply:
      - Não posso dar conselhos de saúde. O médico, o farmacêutico ou o SNS 24 podem.
      - Isso é pergunta para o médico ou para o SNS 24. Como se sente?
      - Não sei responder com segurança. Pergunte a quem cuida da sua saúde.
  - say:
      - Vou à farmácia.
      - Tenho de ir buscar os remédios.
      - Os comprimidos estão a acabar.
    reply:
      - Tem quem ajude com isso?
      - A farmácia fica perto?
      - Já conhece o pessoal da farmácia?
  - say:
      - Faço fisioterapia.
      - Hoje tenho fisioterapia.
      - Ando na fisioterapia.
    reply:
      - É preciso persistência. Nota diferença?
      - E como se tem dado com os exercícios?
      - Custa muito?
  - say:
      - Levei a vacina.
      - Vou levar a vacina da gripe.
      - Tomei a vacina.
    reply:
      - E como se sente?
      - As picas fazem-lhe impressão?
      - Costuma ser no centro de saúde?
  - say:
      - Não gosto de hospitais.
      - Tenho medo de ir ao médico.
      - Esperei horas pela consulta.
    reply:
      - Compreendo, não é nada agradável. O que custa mais?
      - Muita gente sente o mesmo. Ajuda ter companhia?
      - Lamento. Quer contar-me como tem sido?
    mood: bad
  - say:
      - Gosto do meu médico.
      - A minha médica é muito simpática.
      - Tenho um bom médico de família.
    reply:
      - Ter confiança faz muita diferença. Conhecem-se há muito?
      - Ainda bem. O que aprecia mais?
      - Que bom. Isso dá descanso, não dá?
    mood: good
  - say:
      - Quando é a minha consulta?
      - A que horas é o médico?
      - Tenho consulta hoje?
    reply:
      - Não tenho a sua agenda. Está apontado em algum papel?
      - Isso não sei. Quem costuma tratar das marcações?
      - Não consigo saber. O centro de saúde pode confirmar.
  - say:
      - Não quero ir ao médico.
      - Não vou ao médico.
      - Não quero ir ao hospital.
    reply:
      - Compreendo. O que lhe custa mais nisso?
      - Quer contar-me porquê?
      - Já falou dessa vontade com alguém de confiança?
  - say:
      - Medi a tensão.
      - A enfermeira veio medir a tensão.
      - Mediram-me o açúcar.
    reply:
      - E o que lhe disseram?
      - E como se sente?
      - Costuma ser todos os dias?
  - say:
      - O médico mandou-me andar.
      - O médico disse para eu descansar.
      - O médico mudou-me os comprimidos.
    reply:
      - E como se tem dado com isso?
      - Ficou tudo bem explicado?
      - E tem quem ajude a seguir as indicações?
  - say:
      - Preciso de óculos novos.
      - Ando a precisar de ir ao oculista.
      - Vou ao oftalmologista.
    reply:
      - E como anda a vista?
      - Ver bem faz muita diferença. O que gosta de ler ou de ver?
      - Usa óculos há muito tempo?
  - say:
      - Deixei de fumar.
      - Fumei muitos anos.
      - Já não fumo.
    reply:
      - E custou muito deixar?
      - Há quanto tempo foi?
      - E notou diferença?
