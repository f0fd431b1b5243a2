# Words that show whether a name is said to its owner or about them. Lower case, no accents. Model-written.

# They may stand before the name in a call, with no comma: "Ó Tobias", "Olha lá ó Tobias", "Bom dia Tobias".
hailing: >-
  o ou oh ei eh ai ah ui psst pst ola oi alo hey ok viva bom boa dia tarde noite olha olhe ouve ouca oica escuta escute
  la ca entao mas por favor faz se obrigado obrigada desculpa desculpe adeus ate logo amanha sim nao pronto anda

# They begin what is said to someone, after a name with no article.
addressing: que qual quais quem onde aonde quando quanto quanta quantos quantas como porque sera tudo por olha ouve

# A name that follows one of these is part of the clause.
leading_to_a_name: >-
  o a os as um uma do da dos das no na ao pelo pela pro pra de em com sem por para sobre como e ou nem que
  meu minha teu tua seu sua nosso nossa este esta esse essa aquele aquela tal outro outra
  senhor senhora sr sra dona dom doutor doutora dr dra santo santa padre professor professora menino menina rei rainha
  tio tia primo prima irmao irma filho filha neto neta pai mae avo marido mulher amigo amiga vizinho vizinha robo cao gato
  chama chamo chamava chamam chamavam chamar chamado chamada se me lhe nome era foi sou rua avenida

# A name after one of these and a comma says who they are.
people: >-
  tio tia primo prima irmao irma filho filha neto neta pai mae avo marido mulher esposo esposa amigo amiga vizinho vizinha
  sobrinho sobrinha genro nora velho velha robo cao gato nome

# They begin a description between commas: "O Tobias, que é meu primo, veio cá".
describing: que o a um uma esse essa aquele aquela meu minha ele ela coitado coitada filho filha

# They begin what is said to someone, even after a name with an article.
personal: >-
  ola bom boa obrigado obrigada olhe diga conte fale ligue chame ajude lembre repita venha ponha
  eu estou tou tenho quero preciso sinto gosto vou sei acho tu voce ouves estas tas podes sabes queres gostas achas tens es conheces

# After a name, these go on to tell of its owner, and so does any verb in the past.
telling: e de da do
irregular_past: era foi tinha teve esteve disse fez veio quis pos ia vinha fazia dizia
