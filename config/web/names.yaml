# Names in exported transcripts. Model-written.

# The pseudonyms.
female: >-
  Adelaide Albertina Alzira Arminda Belmira Cacilda Cesaltina Clotilde Custódia Deolinda Elvira Ermelinda
  Etelvina Felismina Filomena Georgina Hermínia Idalina Isaura Laurinda Leonilde Lucinda Olinda Zulmira
  Adozinda Alcina Aldina Almerinda Anunciação Argentina Arlete Benilde Berta Brígida Carminda Celestina Cremilde
  Delfina Dionísia Domitília Dorinda Eduarda Efigénia Engrácia Ercília Ernestina Eufémia Eugénia Eulália Florinda
  Genoveva Guilhermina Hortense Ilda Irondina Isilda Jesuína Judite Leontina Libânia Lucília Ludovina Marcelina
  Maximina Miquelina Natércia Noémia Ofélia Olívia Otília Palmira Perpétua Quitéria Rosalina Silvina Umbelina
male: >-
  Abílio Acácio Adelino Albano Amadeu Aníbal Armindo Belmiro Casimiro Custódio Elísio Ernesto
  Evaristo Firmino Gaspar Horácio Isidro Jacinto Leonel Norberto Olegário Porfírio Serafim Valentim
  Adérito Alcides Alípio Amílcar Anacleto Anselmo Arlindo Arnaldo Arsénio Avelino Baltasar Basílio Belarmino
  Benjamim Bernardino Celestino Cipriano Clemente Delfim Dionísio Edmundo Eleutério Eusébio Faustino Feliciano
  Florêncio Gervásio Gregório Heitor Hermínio Hilário Ilídio Inácio Jerónimo Juvenal Laurentino Lucílio Marcelino
  Martinho Narciso Octávio Osvaldo Quintino Ramiro Romeu Sabino Saturnino Silvério Teófilo Venâncio Viriato Zeferino

# First names that are hidden without being on anyone's list, besides the pseudonyms and variety/words.yaml.
women: >-
  Adélia Adelina Adriana Aida Albina Alda Alexandra Alexandrina Amália Anabela Andreia Ângela Angelina Antónia
  Antonieta Armanda Assunção Augusta Aurora Balbina Bárbara Benedita Benvinda Bruna Camila Cândida Carlota Carmo
  Cármen Cátia Cecília Celeste Célia Cidália Cláudia Clementina Constança Dália Daniela Débora Dina Dolores Dora
  Dulce Edite Elisa Elisabete Elsa Ema Esmeralda Estela Ester Fátima Felisbela Florbela Francisca Gabriela Gertrudes
  Glória Graciete Gracinda Guida Henriqueta Íris Isolina Ivone Jacinta Joaquina Josefa Josefina Juliana Julieta Lara
  Lena Leopoldina Lídia Liliana Lina Lourdes Luciana Luzia Mafalda Márcia Marília Marina Marisa Micaela Mónica Natália
  Nazaré Odete Olga Patrícia Piedade Rafaela Raquel Regina Rosário Rute Sílvia Sónia Tânia Telma Vanda Vanessa Vera
  Verónica Virgínia Vitória Zélia Zita
men: >-
  Abel Adão Adolfo Adriano Agostinho Albino Alcino Amândio Amaro Américo Ângelo Antero Arménio Augusto Aurélio
  Bento Caetano Camilo Cândido César Chico Cláudio Constantino Cristiano Diamantino Dinis Domingos Edgar Elias Emanuel
  Emídio Emílio Estêvão Eugénio Eurico Fábio Fausto Félix Frederico Germano Gil Gilberto Gustavo Hélder Henrique
  Herculano Hernâni Humberto Jaime Januário Joel Justino Leandro Leonardo Lino Lourenço Luciano Manel Marcelo Marcos
  Martim Mateus Matias Maurício Moisés Nélson Nicolau Orlando Óscar Quim Raul Renato Rogério Rúben Salvador Sebastião
  Silvino Simão Telmo Tó Tomé Valdemar Válter Vicente Virgílio Vitorino Xavier

# After a first name these are part of it, with or without a capital.
surnames: >-
  abreu almeida alves amaral andrade antunes araújo azevedo barbosa barros batista borges brito cardoso carvalho
  castro coelho correia costa cruz cunha esteves fernandes ferreira figueiredo fonseca freitas gomes gonçalves
  henriques lima lopes lourenço machado magalhães marques martins matos melo mendes miranda monteiro morais moreira
  mota nascimento neves nogueira nunes oliveira pacheco pereira pinheiro pinto pires ramos reis ribeiro rocha rodrigues
  santos silva simões soares sousa tavares teixeira vaz vieira

# These are no part of a name. A word with a capital after a title or a relation is a name.
titles: >-
  dona dom sr sra dr dra senhor senhora doutor doutora menina menino enfermeiro enfermeira professor professora padre
relations: >-
  filho filha neto neta bisneto bisneta marido mulher esposo esposa irmão irmã vizinho vizinha amigo amiga sobrinho
  sobrinha nora genro tio tia primo prima pai mãe avó cunhado cunhada sogro sogra afilhado afilhada padrinho madrinha
  comadre compadre colega namorado namorada
not_names: >-
  da das de do dos os as um uma meu minha meus minhas seu sua seus suas dele dela nosso nossa que
  filhos filhas netos netas irmãos irmãs amigos amigas deus jesus

# Names that are also plain words, besides the verbs and the words of the phrase bank.
names_that_are_words: >-
  ali tom dan max tim sue rose tina fadil marco tomás sara lina aida lino
  alegria amparo anjos aurora barata batista branca branco campos carneiro carvalho castelo céu clara coelho
  cordeiro correia costa cruz dias domingos dores esperança estrela ferro figueira flor fonte fontes glória
  graça guerra jardim leal leão leite lima lobo luz machado mar margarida marinho mata matos monte moreno neves
  nobre nogueira oliveira paixão passos paz pena pereira piedade pimenta pinheiro pinto preto ramos reis ribeiro
  rio rocha rosa sá santo santos são saudade serra silva socorro vale vaz vitória
  amado barros bento bispo botelho bravo brilhante calado caldeira camelo cândida cândido cansado carrasco casado
  cavaco celeste chaves clemente contente couto cravo cunha dália delgado esmeralda falcão farinha feio feliz
  fidalgo franco frade furtado galo gordo grilo guerreiro hortense íris lage leitão louro madeira manso marina
  mestre moço morgado mota nascimento novo pardal pato pedra perpétua pinho pires pombo prata prazeres queimado
  raposo rato rebelo rego rico rosário ruivo salgado salvador sardinha seco sequeira sereno torres trigo valente
  velho ventura viegas vinagre anunciação assunção argentina benvinda constança
