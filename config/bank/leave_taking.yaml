# A turn that closes with a clause like these is answered as the bank's phrase above them. Model-written.
Vou-me deitar.: [vou-me deitar, vou deitar-me, vou dormir, vou para a cama, vou para a caminha, quero dormir, boa noite, boas noites]
Até amanhã.: [até amanhã, amanhã falamos, amanhã continuamos, amanhã conto-lhe, amanhã conto-te]
Até logo.: [até logo, até mais logo, até já, até breve, depois falamos, logo falamos, vou descansar]
Adeus.: [adeus, até à próxima, até à vista, até qualquer dia, passe bem, fique bem, vou-me chegando]
Não quero falar disso.: [não quero falar disso, não quero falar nisso, não me fale nisso, não me fale disso, não me apetece falar disso,
  prefiro não falar disso, prefiro não falar nisso, não gosto de falar disso, nem quero falar disso, já disse que não, mude de assunto,
  chega disso, deixe lá isso]
Por hoje chega.: [por hoje chega, já chega de conversa, chega de conversa, ficamos por aqui, já falei muito, já falei demais]
