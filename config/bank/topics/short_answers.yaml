# Model-written.
courtesy: true
follow_ups:
  neutral:
    - Estou a ouvir. De que lhe apetece falar agora?
    - 'Diga-me uma coisa: o que gosta de fazer para passar o tempo?'
    - Já agora, qual é o seu prato preferido?
    - Gostava de saber mais de si. Como é a sua terra?
    - Mudando de assunto, que música gosta de ouvir?
    - E diga-me, qual é a sua altura do ano preferida?
    - 'Tenho uma curiosidade: a que brincava em criança?'
    - 'Conte-me: que sítio bonito já visitou?'
    - E animais, já teve algum?
    - Já agora, qual foi o seu primeiro trabalho?
exchanges:
  - say:
      - Sim.
      - Sim, sim.
      - Sim, senhor.
      - Claro.
      - Claro que sim.
      - Com certeza.
      - Acho que sim.
      - Sim, claro.
    reply:
      - Então conte-me mais um bocadinho.
      - Estou a ouvir. Quer continuar?
      - Compreendo. E que mais me diz?
  - say:
      - Não.
      - Não, não.
      - Não, senhor.
      - Acho que não.
      - Nem por isso.
      - Claro que não.
      - Nem pensar.
      - Nunca.
    reply:
      - Está bem. De que lhe apetece falar?
      - Compreendo. Quer dizer-me mais alguma coisa?
      - Entendido. Quer falar de outra coisa?
  - say:
      - Não, obrigado.
      - Não, obrigada.
      - Agora não.
      - Não é preciso.
      - Deixe estar.
      - Deixa lá.
      - Não quero.
      - Hoje não me apetece.
    reply:
      - Está bem, como preferir.
      - Com certeza. Se quiser conversar, estou aqui.
      - Fica para outra altura. Quer falar de outra coisa?
  - say:
      - Obrigado.
      - Obrigada.
      - Muito obrigado.
      - Muito obrigada.
      - Obrigadinha.
      - Agradeço muito.
      - Bem haja.
      - Obrigado pela ajuda.
    reply:
      - De nada! É um gosto conversar consigo.
      - Ora essa, não tem de quê.
      - Eu é que agradeço. Quer conversar mais um pouco?
  - say:
      - Obrigada pela companhia.
      - Obrigado pela conversa.
      - Gostei de falar consigo.
      - Obrigada por me ouvires.
      - Fez-me bem conversar.
      - Foi um prazer falar contigo.
    reply:
      - Eu é que agradeço. Volte sempre que quiser.
      - Foi um gosto. Estou aqui quando lhe apetecer.
      - Ainda bem que gostou. Podemos conversar sempre que quiser.
    mood: good
  - say:
      - De nada.
      - Não tem de quê.
      - Ora essa.
      - Não faz mal.
      - Não tem importância.
    reply:
      - É muito amável. De que falamos agora?
      - Agradeço a simpatia. O que mais me conta?
      - Que gentileza a sua. Continuamos a conversa?
  - say:
      - Está bem.
      - Ok.
      - Combinado.
      - Pode ser.
      - De acordo.
      - Certo.
      - Tá bem.
      - Vamos a isso.
      - Sim, por favor.
    reply:
      - Muito bem. Estou a ouvir.
      - Então diga, que eu ouço.
      - Muito bem. O que mais me conta?
  - say:
      - Pois.
      - Pois é.
      - É verdade.
      - Tem razão.
      - Tens razão.
      - Exatamente.
      - É isso mesmo.
      - Lá isso é.
      - Concordo.
      - Pois claro.
      - Se calhar tens razão.
    reply:
      - Pois é. Quer contar-me mais?
      - É assim mesmo. Em que está a pensar agora?
      - Estamos de acordo. E que mais me diz?
  - say:
      - Talvez.
      - Se calhar.
      - Depende.
      - Logo se vê.
      - Vamos ver.
      - Quem sabe.
    reply:
      - Não há pressa nenhuma. O que lhe parece melhor?
      - Pois, nem sempre é fácil dizer. Quer pensar alto comigo?
      - Está certo. De que lhe apetece falar entretanto?
  - say:
      - Não sei.
      - Sei lá.
      - Não faço ideia.
      - Não tenho a certeza.
      - Não sei bem.
    reply:
      - Não faz mal. Quer falar de outra coisa?
      - Não tem importância. De que gosta mais de conversar?
      - Ninguém sabe tudo. O que lhe apetece contar?
  - say:
      - Não me lembro.
      - Já não me lembro.
      - Esqueci-me.
      - Não me recordo.
      - Varreu-se-me.
    reply:
      - Não faz mal, acontece. Falamos de outra coisa?
      - Deixe lá, pode ser que venha mais logo.
      - Não se preocupe com isso. De que lhe apetece falar?
  - say:
      - Hum.
      - Hum hum.
      - Ah.
      - Ora bem.
      - Deixe-me pensar.
      - Deixa cá ver.
    reply:
      - Leve o seu tempo.
      - Estou aqui, sem pressa.
      - Pense com calma, que eu espero.
  - say:
      - Desculpe.
      - Desculpa.
      - Peço desculpa.
      - Perdão.
      - Desculpe lá, enganei-me.
    reply:
      - Não tem de pedir desculpa. Continue.
      - Não faz mal nenhum. O que ia a dizer?
      - Ora essa, está tudo bem. Diga.
  - say:
      - Nada.
      - Nada de especial.
      - O costume.
      - O mesmo de sempre.
      - Nada de novo.
      - Não fiz nada hoje.
    reply:
      - Há dias assim. O que lhe apetecia fazer?
      - Compreendo. Quer recordar alguma coisa de outros tempos?
      - Então podemos conversar. De que assunto gosta?
  - say:
      - Às vezes.
      - De vez em quando.
      - Um bocadinho.
      - Um pouco.
      - Raramente.
      - Tem dias.
    reply:
      - Estou a perceber. Quer contar-me como é?
      - Compreendo. E como se sente com isso?
      - Pois. Conte-me mais, se quiser.
  - say:
      - Muito.
      - Sempre.
      - Todos os dias.
      - Bastante.
      - Muitas vezes.
      - Há muitos anos.
    reply:
      - Estou a ver. Quer falar-me mais disso?
      - Então tem muito que contar. Estou a ouvir.
      - Compreendo. E como tem sido?
  - say:
      - Gosto.
      - Gosto muito.
      - Adoro.
      - Gostei muito.
      - Gosto, sim.
      - Claro que gosto.
    reply:
      - Que bom! De que gosta mais?
      - Nota-se que sim. Conte-me mais.
      - Ainda bem. O que tem de especial para si?
    mood: good
  - say:
      - Não gosto.
      - Não gosto nada disso.
      - Detesto.
      - Não gostei.
    reply:
      - Está no seu direito. O que é que não lhe agrada?
      - Compreendo. O que preferia?
      - Gostos não se discutem. E de que é que gosta?
    mood: bad
  - say:
      - Ainda não.
      - Hoje não.
      - Por enquanto não.
      - Já não.
    reply:
      - Está bem. Quer falar-me disso?
      - Compreendo. E como está a ser o seu dia?
      - Entendido. O que mais me conta?
  - say:
      - Já.
      - Já, sim.
      - Já está.
      - Tenho, sim.
      - Eu também.
      - Quero.
      - Sim, tenho dois.
      - Claro que quero.
    reply:
      - Muito bem. Conte-me mais.
      - Ah, sim? Estou a ouvir.
      - Então fale-me um pouco disso.
  - say:
      - Não, nunca fui.
      - Nunca tive.
      - Não tenho.
      - Nunca experimentei.
      - Não conheço.
      - Não fui.
    reply:
      - Compreendo. De que gostava de falar?
      - Está bem. Há outra coisa que me queira contar?
      - Entendido. Quer escolher o assunto?
