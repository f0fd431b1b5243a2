# How the robot finds a noun phrase in a turn, and says it back. Model-written.

# In each group of four: masculine, feminine, and their plurals.
determiners:
  the: [o a os as, do da dos das, no na nos nas, ao à aos às, pelo pela pelos pelas, pro pra pros pras]
  that: [esse essa esses essas, um uma uns umas, num numa nuns numas, dum duma duns dumas, este esta estes estas,
    aquele aquela aqueles aquelas, desse dessa desses dessas, daquele daquela daqueles daquelas, nesse nessa nesses nessas,
    naquele naquela naqueles naquelas, nosso nossa nossos nossas]
  mine: [meu minha meus minhas]
said_back:
  the: [o, a, os, as]
  that: [esse, essa, esses, essas]
  mine: [o seu, a sua, os seus, as suas]

# A name of a place needs no determiner after these.
before_a_name: em de para por até desde

# Words that may follow a determiner, and name nothing to ask about.
no_nouns: >-
  que quê contra quem qual quais gente coisa coisas coiso vez vezes dia dias hora horas ano anos mês meses semana semanas tempo altura época momento
  bocado bocadinho pouco pouquinho monte lado parte tipo jeito maneira forma modo caso fim final princípio começo resto meio volta frente
  mesmo mesma mesmos mesmas outro outra outros outras todo toda todos todas tal tais próprio própria certo certa único única
  primeiro primeira primeiros primeiras segundo segunda terceiro terceira último última maior menor melhor pior mais menos muito muita
  grande grandes pequeno pequena bom boa belo bela novo nova velho velha seu sua seus suas teu tua ele ela eles elas mim si nós eu você
  dois duas três quatro cinco seis sete oito nove dez onze doze quinze vinte trinta cem mil senhor senhora dona menino menina deus
  não sim né eh ah hum uhum assim aí ali aqui lá cá já ainda depois então porque mas com sem para por de em se como quando onde
  coisinha coisinhas opinião ideia idade robô boneco alguém verdade certeza exemplo causa negócio pessoa pessoas pessoal manhã tarde noite pé nada tudo isso isto aquilo
