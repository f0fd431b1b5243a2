# Names in exported transcripts. Model-written.

# The pseudonyms.
female: >-
  Adelaide Albertina Alzira Arminda Belmira Cacilda Cesaltina Clotilde Custódia Deolinda Elvira Ermelinda
  Etelvina Felismina Filomena Georgina Hermínia Idalina Isaura Laurinda Leonilde Lucinda Olinda Zulmira
male: >-
  Abílio Acácio Adelino Albano Amadeu Aníbal Armindo Belmiro Casimiro Custódio Elísio Ernesto
  Evaristo Firmino Gaspar Horácio Isidro Jacinto Leonel Norberto Olegário Porfírio Serafim Valentim

# Written in a name's field, but no part of the name.
not_names: >-
  da das de do dos dona dom sr sra dr dra senhor senhora doutor doutora menina filho filha neto neta marido
  mulher esposa irmao irma vizinho vizinha amigo amiga sobrinho sobrinha nora genro tio tia primo prima

# Replaced only when written with a capital.
names_that_are_words: >-
  ali tom
  alegria amparo anjos aurora barata batista branca branco campos carneiro carvalho castelo céu clara coelho
  cordeiro correia costa cruz dias domingos dores esperança estrela ferro figueira flor fonte fontes glória
  graça guerra jardim leal leão leite lima lobo luz machado mar margarida marinho mata matos monte moreno neves
  nobre nogueira oliveira paixão passos paz pena pereira piedade pimenta pinheiro pinto preto ramos reis ribeiro
  rio rocha rosa sá santo santos são saudade serra silva socorro vale vaz vitória
