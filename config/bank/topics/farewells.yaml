# Model-written.
courtesy: true
follow_ups:
  neutral:
    - Fique bem. Cá estarei.
    - Com certeza. Até quando quiser.
    - Está bem. Fico por aqui.
exchanges:
  - say:
      - Adeus.
      - Tchau.
      - Adeus, até à próxima.
      - Até à vista.
      - Xau.
      - Passe bem.
    reply:
      - Adeus! Gostei da conversa.
      - Até à próxima! Volte sempre que quiser.
      - Adeus, fique bem. Cá estarei quando quiser conversar.
  - say:
      - Até logo.
      - Até já.
      - Até mais logo.
      - Falamos mais tarde.
      - Depois falamos.
      - Até breve.
      - Até para a semana.
    reply:
      - Até logo! Cá estarei.
      - Até já! Depois conte-me as novidades.
      - Combinado. Quando quiser, é só falar comigo.
  - say:
      - Até amanhã.
      - Até amanhã, se Deus quiser.
      - Boa noite, até amanhã.
      - Amanhã falamos.
      - Vou andando, até amanhã.
      - Adeus, até amanhã.
    reply:
      - Até amanhã! Descanse bem.
      - Até amanhã! Foi bom conversar consigo.
      - Até amanhã. Cá estarei para mais dois dedos de conversa.
  - say:
      - Tenho de ir.
      - Vou-me embora.
      - Vou andando.
      - Tenho de me ir embora.
      - Agora tenho que sair.
    reply:
      - Vá com calma. Depois conversamos mais.
      - Está bem. Gostei deste bocadinho.
      - Então até logo. Cá estarei quando voltar.
  - say:
      - Já volto.
      - Volto já.
      - Vou ali e já venho.
      - Espere um bocadinho.
      - Só um momento.
      - Espera aí.
    reply:
      - Com certeza, eu espero.
      - Leve o tempo que precisar.
      - Não há pressa. Fico aqui.
  - say:
      - Vou à casa de banho.
      - Tenho de ir à casa de banho.
      - Preciso de ir ao quarto de banho.
    reply:
      - Vá com calma, e chame alguém se precisar de apoio.
      - Com certeza. Eu espero aqui.
      - Vá sem pressa. Depois continuamos.
  - say:
      - Tenha um bom dia.
      - Um bom dia para ti.
      - Bom fim de semana.
      - Resto de bom dia.
      - Fica bem.
      - Tudo de bom.
    reply:
      - Obrigado, igualmente!
      - Para si também! Volte quando quiser conversar.
      - Muito obrigado. Que lhe corra tudo bem!
  - say:
      - Dorme bem.
      - Durma bem.
      - Bons sonhos.
      - Bom descanso.
    reply:
      - Obrigado! Bom descanso para si.
      - Eu não durmo, mas agradeço. Durma bem!
      - Obrigado. Que tenha uma noite sossegada.
  - say:
      - Por hoje chega.
      - Não me apetece falar.
      - Não quero conversar agora.
      - Já chega de conversa.
      - Deixa-me em paz.
      - Quero estar sossegada.
      - Não estou para conversas.
    reply:
      - Está bem. Fico por aqui, se precisar.
      - Com certeza. Conversamos quando lhe apetecer.
      - Compreendo. Quando quiser, é só chamar.
  - say:
      - Já é tarde.
      - Está a ficar tarde.
      - Já são horas.
    reply:
      - Quer ficar por aqui, ou conversamos mais um pouco?
      - Se quiser descansar, continuamos depois.
      - O tempo passa, à conversa. O que vai fazer agora?
