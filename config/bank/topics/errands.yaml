# Model-written.
words: compras comprar comprei supermercado mercado loja banco correios cabeleireiro
follow_ups:
  neutral:
    - Conte-me mais. Costuma ter ajuda para essas voltas?
    - Ah, sim? E fica perto de si?
    - Estou a ouvir. E o que mais tem para tratar?
  good:
    - Que bom! Conte-me mais.
    - Ainda bem. Ficou ao seu gosto?
    - É bom quando corre bem. E que mais me conta?
  bad:
    - Que maçada. Tem quem ajude com isso?
    - Lamento. Quer contar-me o que se passou?
    - Compreendo. Como pensa resolver?
exchanges:
  - say:
      - Vou às compras.
      - Tenho de ir ao supermercado.
      - Vou ao mercado.
      - Preciso de ir à mercearia.
      - Hoje vou fazer compras.
      - Vou à feira.
      - Vou ao supermercado.
      - Quero ir às compras.
    reply:
      - O que precisa de trazer?
      - Boas compras! Vai alguém consigo?
      - E já fez a lista?
  - say:
      - Fui às compras.
      - Fui ao supermercado.
      - Vim agora da praça.
      - Estive no mercado.
      - Fui à feira.
      - Fui à padaria.
      - Fui à loja.
    reply:
      - E o que trouxe?
      - Encontrou tudo o que queria?
      - Havia muita gente?
  - say:
      - Preciso de comprar pão.
      - Tenho de comprar leite.
      - Acabou-se o açúcar.
      - Vou comprar fruta.
      - Vou à padaria.
      - Vou buscar pão.
      - Vou ao mercado comprar peixe.
      - Vou comprar o jornal.
    reply:
      - E falta mais alguma coisa em casa?
      - Onde costuma comprar?
      - Vai lá, ou tem quem traga?
  - say:
      - Comprei um casaco novo.
      - Comprei uns sapatos.
      - Tenho um vestido novo.
      - Estreei uma camisola.
    reply:
      - Que bom! De que cor?
      - Que se estreie com saúde! É para alguma ocasião?
      - E ficou ao seu gosto?
    mood: good
  - say:
      - Preciso de uns sapatos novos.
      - Quero comprar roupa.
      - Vou comprar um casaco.
    reply:
      - Já sabe de que cor?
      - É para alguma ocasião especial?
      - Onde gosta de fazer essas compras?
  - say:
      - Está tudo muito caro.
      - Os preços não param de subir.
      - A vida está cara.
      - A conta da luz veio muito alta.
    reply:
      - Isso pesa no fim do mês. Onde nota mais?
      - É uma preocupação para muita gente. Como se tem arranjado?
      - Compreendo. Lembra-se dos preços de antigamente?
    mood: bad
  - say:
      - A reforma não chega.
      - Tenho pouco dinheiro.
      - A pensão é muito pequena.
      - Ando preocupada com as contas.
    reply:
      - Isso tira o sossego. Tem alguém de confiança com quem falar do assunto?
      - Lamento. A junta de freguesia pode saber de apoios.
      - Compreendo que pese. Quer desabafar?
    mood: bad
  - say:
      - Vou ao banco.
      - Tenho de ir aos correios.
      - Vou levantar a reforma.
      - Tenho de pagar as contas.
      - Tenho de ir às finanças.
    reply:
      - Oxalá não haja fila. Vai alguém consigo?
      - Há sempre coisas a tratar. Fica longe?
      - Que corra bem. E depois, o que vai fazer?
  - say:
      - Telefonaram-me a pedir dinheiro.
      - Pediram-me o código do cartão.
      - Recebi uma mensagem estranha do banco.
      - Acho que me querem burlar.
    reply:
      - Cuidado, pode ser burla. Não dê nada e fale primeiro com alguém de confiança.
      - O mais seguro é não responder e contar a alguém da sua confiança.
      - Fez bem em falar nisso. Não decida nada sem falar com alguém de confiança.
  - say:
      - Vou ao cabeleireiro.
      - Tenho de cortar o cabelo.
      - Vou ao barbeiro.
      - Vou arranjar as unhas.
    reply:
      - Sabe bem cuidar de nós. Vai ao sítio do costume?
      - E como gosta de ficar?
      - É para alguma ocasião especial?
  - say:
      - Fui ao cabeleireiro.
      - Cortei o cabelo.
      - Pintei as unhas.
      - Fui ao barbeiro.
    reply:
      - E gostou do resultado?
      - Sabe bem, não sabe? Já alguém reparou?
      - Que bom. E houve boa conversa por lá?
    mood: good
  - say:
      - Joguei no Euromilhões.
      - Comprei uma raspadinha.
      - Se me saísse a lotaria.
    reply:
      - E o que fazia, se lhe saísse a sorte grande?
      - Sonhar é bom. Qual era o primeiro desejo?
      - Já alguma vez lhe saiu alguma coisa?
  - say:
      - Vou apanhar o autocarro.
      - Vou de táxi.
      - Vou de comboio.
      - Estou à espera da carrinha.
    reply:
      - Boa viagem! Para onde vai?
      - Vá com tempo. É longe?
      - E vai alguém consigo?
  - say:
      - Já não conduzo.
      - Deixei de conduzir.
      - Tive carro muitos anos.
      - Gostava de conduzir.
    reply:
      - Qual foi o seu primeiro carro?
      - E sente falta do volante?
      - Que viagem de carro recorda melhor?
  - say:
      - O que vou fazer hoje?
      - O que posso fazer hoje?
      - O que me sugere para a tarde?
      - Não tenho planos para hoje.
      - Não sei o que fazer.
      - O que vamos fazer hoje?
    reply:
      - Que tal um pouco de música, ou telefonar a alguém? O que lhe apetece?
      - Apetece-lhe mais sossego ou movimento?
      - Podemos começar por conversar. O que lhe costuma dar gosto?
  - say:
      - Hoje fico em casa.
      - Não vou sair hoje.
      - Vou ficar por casa.
      - Passei o dia em casa.
      - Hoje não saí.
    reply:
      - E como gosta de passar o tempo em casa?
      - Então faço-lhe companhia. De que quer falar?
      - Qual é o seu cantinho preferido?
  - say:
      - Vou sair.
      - Hoje vou à rua.
      - Logo à tarde vou sair.
      - Vou à cidade.
    reply:
      - E onde vai?
      - Que corra bem! Vai com alguém?
      - Vá com calma. O que tem para fazer?
  - say:
      - O autocarro atrasou-se.
      - Perdi o comboio.
      - Havia uma fila enorme.
      - Estou atrasada.
    reply:
      - Que maçada. E agora, como está a situação?
      - Esses contratempos cansam. Quer contar-me?
      - Com calma tudo se resolve. Era coisa importante?
    mood: bad
  - say:
      - Tenho de tratar de uns papéis.
      - Vou renovar o cartão de cidadão.
      - Tenho de ir à junta de freguesia.
    reply:
      - As papeladas dão trabalho. Tem quem ajude?
      - Oxalá seja rápido. É longe?
      - E já tem tudo o que é preciso?
  - say:
      - Vou ao talho.
      - Tenho de ir à peixaria.
      - Preciso de ir à loja.
      - Vou ao centro comercial.
    reply:
      - O que precisa de trazer?
      - É onde costuma ir?
      - Boas compras! Fica perto?
  - say:
      - Comprei fruta.
      - Comprei pão e leite.
      - Trouxe peixe do mercado.
    reply:
      - E tinha bom aspeto?
      - Onde costuma comprar?
      - E já sabe para que refeição é?
  - say:
      - Amanhã tenho um dia cheio.
      - Tenho planos para amanhã.
      - Tenho coisas para fazer logo.
    reply:
      - O que tem combinado?
      - Conte-me os planos.
      - E por onde vai começar?
