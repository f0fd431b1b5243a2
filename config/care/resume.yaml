# Letting the robot go on after it was stopped. A turn counts if it holds one of `go_on`, and nothing else but `padding`.
# They are matched on lower-case words with no accents. Model-written.

go_on:
  - (continu(e|a|ar|emos)|prossig\w+|prosseguir|retom(e|a|ar)|acab(e|a|ar))( (a|de) (falar|dizer|contar))?
  - podes? (falar|dizer|contar|seguir)|(diga|diz|conte|conta)( me)?|fale|fala|siga|segue|forca|adiante
  - (o )?que (e que )?(estavas? a dizer|ias? dizer|dizias?)|onde (e que )?(iamos|ias?|ficamos)

padding:
  - ja (esta|estou( aqui| ca)?|voltei|acabei)|(es)?tou a ouvir|por favor|(se )?fa(z|ca) favor|o resto|a historia
  - podes?|ja|agora|entao|la|va|vamos|ora|bem|pronto|sim|ok|esta bem|desculp[ae]|obrigad[oa]|e
