# A turn that closes with a clause like these is answered as the bank's phrase above them. Model-written.
Vou-me deitar.: [vou-me deitar, vou deitar-me, vou dormir, vou para a cama, vou para a caminha, quero dormir, boa noite, boas noites]
Até amanhã.: [até amanhã, amanhã falamos, amanhã continuamos, amanhã conto-lhe, amanhã conto-te]
Até logo.: [até logo, até mais logo, até já, até breve, depois falamos, logo falamos, vou descansar]
Adeus.: [adeus, até à próxima, até à vista, até qualquer dia, passe bem, fique bem, vou-me chegando]
Por hoje chega.: [por hoje chega, já chega de conversa, chega de conversa, ficamos por aqui, já falei muito, já falei demais]
