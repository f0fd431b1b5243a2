# Model-written. What the robot says when no exchange fits.
# `neutral` must suit good news and bad; `neutral` and `question` need at least 24 replies each.
neutral:
  - Estou a ouvir. Quer contar-me mais?
  - Conte-me mais sobre isso.
  - Estou a perceber. E que mais me conta?
  - Continue, que eu estou a ouvir.
  - Estou atento. Quer continuar?
  - Obrigado por me contar. Quer dizer mais alguma coisa sobre isso?
  - Gostava de ouvir mais. Fale-me disso.
  - Tem toda a minha atenção. Continue.
  - Estou a ver. Quer explicar-me melhor?
  - Fale à vontade, que temos tempo.
  - E isso, o que lhe faz lembrar?
  - Pois. Conte-me mais um bocadinho.
  - Quero perceber bem. Pode contar-me mais?
  - Estou aqui consigo. O que mais lhe vem à ideia?
  - E como é isso para si?
  - Diga, diga. Estou a acompanhar.
  - Há mais alguma coisa que queira contar?
  - Estou a seguir o que diz. E que mais?
  - O que é mais importante para si, nisso?
  - Conte com calma, que eu não tenho pressa.
  - Quer continuar nesse assunto, ou prefere outro?
  - Entendo. O que mais gostava de dizer?
  - Já falou disso com mais alguém?
  - Sou todo ouvidos. Continue, por favor.
  - E o que pensa disso?
  - Compreendo. E como se sente com isso?
good:
  - Que bom! Conte-me mais.
  - É bom ouvir isso. Quer contar-me mais?
  - Ainda bem! E que mais me conta?
  - Que bom saber. O que lhe agrada mais nisso?
  - Dá gosto ouvir. Continue!
  - Isso é bom. Fale-me mais disso.
  - Nota-se que lhe agrada. Conte-me mais.
  - São essas coisas que alegram o dia. Quer continuar?
bad:
  - Lamento. Quer contar-me mais?
  - Isso não deve ser fácil. Estou aqui para ouvir.
  - Sinto muito. Como se sente com isso?
  - Compreendo que custe. Quer falar um pouco?
  - Desabafe à vontade, que eu ouço.
  - Lamento ouvir isso. Tem alguém com quem falar do assunto?
  - Obrigado por me contar. O que podia ajudar?
  - Estou aqui consigo. Conte-me com calma.
  - É pena. Quer dizer-me o que custa mais?
  - Isso pesa. Leve o tempo que precisar.
question:
  - Não sei bem responder a isso. Quer dizer-me mais?
  - Isso não sei dizer. O que lhe parece?
  - Boa pergunta, mas não sei a resposta. Qual é a sua ideia?
  - Não sei, e prefiro não inventar. Há alguém a quem possa perguntar?
  - Gostava de saber responder, mas não sei. Quer falar-me disso?
  - Não tenho essa informação. O que acha?
  - Aí está uma coisa que não sei. Porque se lembrou disso?
  - Não lhe sei responder. Quer contar-me mais?
  - Essa não sei. O que pensa sobre o assunto?
  - Desculpe, não tenho resposta para isso. É importante para si?
  - Não consigo saber isso. Quem lhe poderia dizer?
  - Não tenho a certeza, e não quero enganar ninguém. O que lhe parece a si?
  - Essa pergunta é difícil para mim. Pode dizê-la de outra maneira?
  - Sei pouco sobre isso. Quer explicar-me?
  - Confesso que não sei. Tem algum palpite?
  - Isso ultrapassa o que eu sei. Quer falar um pouco do assunto?
  - Não sei responder, mas ouço com gosto o que pensa.
  - Aí não consigo ajudar, desculpe. Talvez alguém por perto saiba.
  - Quem me dera saber! O que acha que será?
  - Para essa não tenho resposta. O que sabe sobre isso?
  - Não sei dizer ao certo. Estava a pensar nisso há muito?
  - Há muita coisa que não sei, e essa é uma delas. Conte-me mais.
  - Fico a dever-lhe essa resposta. Qual é a sua opinião?
  - Não tenho maneira de saber. Quer conversar sobre isso?
  - Uma pessoa saberá responder melhor do que eu. A quem costuma perguntar?

# These come before all others when their regular expression is found in the sentence, which is given in lower
# case, with no accents, and with no punctuation but a final "?". Spaces are written "\ ".
# One with a `mood` is only for sentences of that mood. One marked `close` answers in System 1 too.
cued:
  # An order.
  - when: |
      ^(liga|ligue|desliga|desligue|acend[ae]|apaga|apague|abr[ae]|fech[ae]|traz|traga|poe|ponha|mud[ae]|telefon[ae]
      |mand[ae]|envi[ae]|marca|marque|compr[ae]|arrum[ae]|limp[ae]|tir[ae]|procur[ae]|escrev[ae]|aquece|aqueca
      |ajud[ae]\ me\ a)\b(?!.*\b(sempre|tod[oa]s\ [oa]s|quando|vezes|nunca|muit[oa]s?)\b)
      |^(podes?|podias?|consegues?)\ (me\ )?(ligar|desligar|acender|apagar|abrir|fechar|trazer|por|mudar|telefonar|mandar
      |enviar|marcar|comprar|levar|arrumar|limpar|tirar|procurar|escrever|aquecer|empurrar|ir|chamar|fazer|preparar)\b
    close: true
    reply:
      - Isso não consigo fazer, só sei conversar. Há alguém a quem possa pedir?
      - Desculpe, isso não está ao meu alcance. Tem alguém por perto?
      - Gostava de ajudar, mas só sei conversar.
      - Não sei fazer isso, infelizmente. Pode pedir a alguém?
      - Para isso vai precisar de uma pessoa. Eu só faço companhia.
      - Isso eu não faço, desculpe. Quem costuma ajudar com essas coisas?
  # Taking the robot for someone.
  - when: |
      ^(voce\ e|tu\ es|es|es\ tu|(o\ )?senhor\ e|a\ senhora\ e|a\ menina\ e)\ [oa]\ (?!robo|(meu|minha)\ (robo|amig))\w+.*\?
    close: true
    reply:
      - Não, sou um robô de companhia. Em quem estava a pensar?
      - Não, eu sou um robô, e estou aqui para conversar. Quer falar-me dessa pessoa?
      - Sou só um robô. Essa pessoa faz-lhe falta?
  # How the robot is.
  - when: |
      ^como\ (e\ que\ )?(tu\ )?(estas|vais|andas|te\ (sentes|tens)|tens\ (passado|andado|estado)|(esta|vai)\ o\ (meu\ amigo|senhor|robo))\b
    reply:
      - Por aqui está tudo bem, obrigado. E consigo?
      - Cá estou, pronto para conversar. E como se sente hoje?
      - Estou bem, obrigado por perguntar. O que me conta?
  # Asking for its opinion.
  - when: |
      ^(e\ |mas\ )?(achas?\ que|parece\ (lhe|te)\ que)\b.*\?|\bo\ que\ (e\ que\ )?(achas?|lhe\ parece)\?
    reply:
      - Não me cabe a mim julgar. O que lhe diz o coração?
      - É difícil dizer, e ninguém sabe disso melhor do que quem o vive. Para que lado se inclina?
      - Não tenho a certeza. Quer pensar nisso em voz alta comigo?
  # An offer to tell or sing something.
  - when: |
      ^(queres|quer)\ (ouvir|saber|que\ (eu\ )?(te|lhe)\ (conte|cante|diga))\b
    reply:
      - Quero, sim. Estou a ouvir.
      - Com todo o gosto. Força!
      - Claro que sim. Sou todo ouvidos.
  # An invitation.
  - when: |
      ^(tu\ )?(nao\ )?(queres|quer|vamos|podemos|vens)\b(?!\ (saber|falar|conversar|ouvir|dizer)).*\?
    reply:
      - Agradeço o convite, mas eu só sei fazer companhia à conversa. É o que lhe apetece agora?
      - "Eu fico-me pela conversa, mas gostava de saber: o que tem em mente?"
      - Isso já não é para um robô como eu. Há alguém que possa convidar?
      - Obrigado por se lembrar de mim! Eu sou só de conversa. Conte-me a sua ideia.
  # The robot's tastes.
  - when: |
      \b(gostas|preferes|gosta\ de|prefere|(teu|tua|seu|sua)s?\ .*(preferid|favorit)\w+)\b.*\?
    reply:
      - Sendo robô, não tenho gostos, mas quero conhecer os seus. O que me diz?
      - Eu só conheço as coisas pelo que me contam. E qual é o seu gosto?
      - Não tenho preferências, sou um robô. Quais são as suas?
      - Nisso confio mais no seu gosto do que no meu. O que acha?
  # Any other question about the robot.
  - when: |
      \b(tu|teus?|tuas?|ti|contigo|es|tens|foste|fizeste|vais|costumas|viste|ouves|ves)\b.*\?
    reply:
      - Sou um robô, e dessas coisas só sei o que me contam. E no seu caso, como é?
      - Um robô tem pouco que dizer sobre isso. Gostava mais de ouvir a sua opinião.
      - Como robô, não tenho essa experiência. Quer falar-me da sua?
      - A minha vida de robô é muito simples. O que me diz de si?
      - Não sei bem o que responder, sendo eu um robô. E se a pergunta fosse para si?
  # Where or when something is, or news of the person's own people and things.
  - when: |
      ^(e\ |mas\ )?(onde|quando|a\ que\ horas|([oa]s?\ )?(meu|minha)s?)\b.*\?
    reply:
      - Isso não tenho maneira de saber. Há alguém por perto a quem perguntar?
      - Não sei dizer, desculpe. Quem está por perto deve saber.
      - Gostava de ajudar, mas não sei. Pode perguntar a alguém?
  # A dislike.
  - when: |
      ^(eu\ )?(nao\ gosto|nunca\ gostei|nao\ ligo|nao\ suporto|nao\ aprecio|detesto|odeio)\b
    reply:
      - Compreendo. O que é que não lhe agrada?
      - Está no seu direito. O que preferia?
      - Estou a perceber. Foi sempre assim?
      - Compreendo. Quer contar-me porquê?
  # Thanks.
  - when: |
      ^(muito\ )?(obrigad[oa]|agradeco)\b
    reply:
      - Ora essa, é com todo o gosto.
      - Não tem de quê. Estou aqui para conversar.
      - Eu é que agradeço. O que mais me conta?
  # A farewell.
  - when: |
      ^(adeus|ate\ (logo|breve|a\ proxima))\b|\b(adeus|ate\ (amanha|logo|breve|a\ proxima))$
    close: true
    reply:
      - Até à próxima! Fique bem.
      - Foi bom conversar. Cá estarei quando quiser.
      - Fique bem, e volte sempre.
  # Asking for leave.
  - when: |
      ^(eu\ )?posso\b.*\?
    close: true
    reply:
      - Isso não me cabe a mim decidir. Na dúvida, pergunte a quem cuida de si.
      - Não sou eu quem pode dizer que sim ou que não. O que lhe parece melhor?
      - Isso é consigo, ou com quem cuida de si. Eu só faço companhia.
  # Praise for the robot.
  - when: |
      ^(tu\ )?es\b
    mood: good
    reply:
      - Muito obrigado! É um gosto conversar consigo.
      - Que simpatia a sua. O que mais me conta?
  # Any other remark about it.
  - when: |
      ^(tu\ )?(nao\ )?es\b
    reply:
      - Sou só um robô, mas faço o melhor que sei. O que lhe faz dizer isso?
      - Acha? Conte-me porquê.
      - Obrigado pela franqueza. Quer dizer-me mais?
  # Something forgotten.
  - when: |
      ^(eu\ )?(ja\ )?(nao\ me\ (lembro|recordo)|esqueci\ me)\b
    reply:
      - Não se aflija, vamos com calma. Há alguém que possa ajudar a lembrar?
      - Acontece. De que se lembra, à volta disso?
      - Sem pressa. Pode ser que venha daqui a pouco.
  # A plan. It may be a dangerous one, so no reply wishes it well.
  - when: |
      ^(eu\ |hoje\ |amanha\ |logo\ |agora\ |n[oa]\ \w+\ |de\ manha\ |(a|esta)\ (tarde|noite)\ )*(vou|tenho\ (de|que))\b[^?]*$
    mood: neutral
    reply:
      - Conte-me mais. O que tem em mente?
      - Ah, sim? É coisa que faça muitas vezes?
      - E como lhe veio essa ideia?
      - Já falou disso com alguém?
  # Something done.
  - when: |
      ^(eu\ |hoje\ |ontem\ |ja\ |n[oa]\ \w+\ |de\ manha\ |esta\ (manha|tarde)\ )*((fui|fomos|estive|estivemos)\ (a|ao|as|n[oa]|em|com|\w+r)|fiz|fizemos)\b[^?]*$
    mood: neutral
    reply:
      - Ah, sim? E como correu?
      - Conte-me como foi.
      - E o que achou?
      - Gostava de ouvir mais. Como foi isso?
