const DAYS = 45;
const DAY_MS = 86_400_000;

const CUSTOMERS = [
  ["Alder Street Cafe", "EU", "Cafe"],
  ["Nordlicht Kiosk", "EU", "Retail"],
  ["Hotel Miramar", "EU", "Hotel"],
  ["L'Atelier du Grain", "EU", "Cafe"],
  ["Canal Works", "EU", "Office"],
  ["Pier Nine Coffee", "US", "Cafe"],
  ["Maple & Main Market", "US", "Retail"],
  ["Juniper Lodge", "US", "Hotel"],
  ["Redwood Studios", "US", "Office"],
  ["Harbour Beans", "APAC", "Cafe"],
  ["Lantern Grocers", "APAC", "Retail"],
  ["Monsoon Suites", "APAC", "Hotel"],
] as const;

const PRODUCTS = [
  ["Espresso blend 1 kg", "18.50"],
  ["Filter roast 500 g", "11.90"],
  ["Decaf 500 g", "12.40"],
  ["Paper filters", "4.25"],
  ["Hand grinder", "54.00"],
  ["Oat milk case", "21.60"],
] as const;

const DEFINITIONS = `# Where the data is, and values that every flow can use as \${env.NAME}.
kind: environment
values:
  landing: data/orders
  reports: reports
---
kind: asset
name: files
type: folder
path: .
---
kind: dataset
name: daily_orders
description: One file a day. The shop renamed a column and added another along the way.
asset: files
entity: \${env.landing}/\${day}.csv
parameters:
  - name: day
    type: DATE_RANGE
    default: all
    description: The days to read, such as "last 7 days" or "this month".
capture: [day]
columns:
  - { name: quantity, type: INTEGER, aliases: [qty] }
  - { name: unit_price, type: DECIMAL, precision: 10, scale: 2 }
---
kind: flow
name: daily_revenue
description: Orders and revenue by day, for one region.
parameters:
  - name: region
    choices: [EU, US, APAC]
    description: The sales region to report on.
operators:
  - { name: orders, type: source, dataset: daily_orders }
  - { name: in_region, type: filter, input: orders, condition: region = $region }
  - name: priced
    type: expression
    input: in_region
    columns:
      - { name: amount, expression: quantity * unit_price }
  - name: by_day
    type: aggregate
    input: priced
    groupBy: [day]
    columns:
      - { name: orders, expression: COUNT(*) }
      - { name: revenue, expression: SUM(amount) }
  - { name: in_order, type: sort, input: by_day, by: [day] }
  - name: report
    type: target
    input: in_order
    asset: files
    entity: \${env.reports}/revenue_\${region}.csv
    mode: replace
---
kind: flow
name: top_customers
description: The customers who spent the most.
parameters:
  - name: minimum
    type: DECIMAL
    precision: 10
    scale: 2
    default: 2000
    description: Leave out customers who spent less than this.
operators:
  - { name: orders, type: source, dataset: daily_orders }
  - { name: customers, type: source, asset: files, entity: data/customers.csv }
  - { name: named, type: lookup, input: orders, lookup: customers, using: [customer_id] }
  - name: by_customer
    type: aggregate
    input: named
    groupBy: [customer, segment, region]
    columns:
      - { name: spent, expression: SUM(quantity * unit_price) }
      - { name: last_order, expression: MAX(day) }
  - { name: large, type: filter, input: by_customer, condition: spent >= $minimum }
  - { name: ranked, type: sort, input: large, by: [spent desc, customer] }
  - name: report
    type: target
    input: ranked
    asset: files
    entity: \${env.reports}/top_customers_\${stamp}.csv
    mode: replace
    parameters:
      - { name: stamp, type: TIMESTAMP, default: now, format: yyyy-MM-dd }
`;

/** The same numbers for the same seed, so that the sample's totals do not depend on the day it was made. */
function picker(seed: number): (below: number) => number {
  let state = seed;
  return (below) => (state = (state * 48_271) % 2_147_483_647) % below;
}

function ordersOf(day: number): string {
  const pick = picker(7919 * (day + 1));
  const drifted = day >= DAYS / 2;
  const header = `order_id,customer_id,region,product,${drifted ? "quantity" : "qty"},unit_price${drifted ? ",channel" : ""}`;
  const rows = Array.from({ length: 14 + pick(12) }, (_, line) => {
    const customer = pick(CUSTOMERS.length);
    const [product, price] = PRODUCTS[pick(PRODUCTS.length)]!;
    const cells = [
      10_000 + day * 100 + line,
      customer + 1,
      CUSTOMERS[customer]![1],
      product,
      1 + pick(6),
      price,
    ];
    return [...cells, ...(drifted ? [pick(3) ? "web" : "phone"] : [])].join(",");
  });
  return `${[header, ...rows].join("\n")}\n`;
}

/** A made-up coffee wholesaler, with a file of orders for each of the days before `today` (an ISO date). */
export function sampleProject(today: string): { path: string; text: string }[] {
  const first = Date.parse(today.slice(0, 10)) - DAYS * DAY_MS;
  const customers = CUSTOMERS.map(([name, , segment], index) => `${index + 1},${name},${segment}\n`);
  return [
    { path: "sluice.yaml", text: DEFINITIONS },
    { path: "data/customers.csv", text: `customer_id,customer,segment\n${customers.join("")}` },
    ...Array.from({ length: DAYS }, (_, day) => ({
      path: `data/orders/${new Date(first + day * DAY_MS).toISOString().slice(0, 10)}.csv`,
      text: ordersOf(day),
    })),
  ];
}
